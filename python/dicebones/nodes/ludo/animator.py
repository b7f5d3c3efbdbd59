"""Acts out the rules' events."""

from dicebones.ludo._story import Story
from dicebones.ludo.board import FINISH, Side
from dicebones.ludo.events import Captured, LudoEvent, Moved, NoMove, Rolled, Won, _SixLost
from dicebones.ludo.game import LudoGame
from dicebones.ludo.session import LudoSession, OpponentKind
from dicebones.nodes.ludo.board import Board
from dicebones.nodes.ludo.die import Die
from dicebones.nodes.ludo.effects import Effects
from dicebones.nodes.ludo.hud import Hud
from dicebones.nodes.ludo.token import Token
from dicebones.nodes.playback import Playback
from dicebones.nodes.services.settings import Settings
from dicebones.nodes.services.sounds import Sounds
from godot import AudioStreamPlayer, Node, export, exposed, onready

_SOUNDS = ["Roll", "Hop", "Finish", "Capture", "Win", "Lose"]


@exposed
class Animator(Node):
    """Brings the scene up to date with the rules. False always means that a restart cut in."""

    cheers = export(int, 2, range=(1, 10), unit="x")
    """How often each of the winner's tokens plays its `cheer`, within the celebration's time."""
    victim_scale = export(float, 0.55, range=(0.05, 1), unit="x")
    """The size to which a token shrinks as its captor lands."""

    _settings = onready(Settings, "/root/Settings")
    _sounds = onready(Sounds, "/root/Sounds", holds=dict.fromkeys(_SOUNDS, AudioStreamPlayer))
    _playback = onready(Playback, "%Playback")
    _board = onready(Board, "%Board")
    _die = onready(Die, "%Die")
    _effects = onready(Effects, "%Effects")
    _hud = onready(Hud, "%Hud")

    _session: LudoSession

    def reset(self, session: LudoSession) -> None:
        """Show the session as it stands, at once."""
        self._session = session
        game = session.game
        self._board.mark_safe(game.rules.safe_tiles)
        self._pose(game, Story(session).roller or game.turn)
        self._hud.reset(session)

    def _pose(self, game: LudoGame, roller: Side) -> None:
        for place in self._board.places(game):
            place.token.stand(place.spot, place.size)
        self._board._fence_blockades(game)
        mat = self._board.team(roller).die_mat
        self._die.rest(mat.global_position, game.last_roll or game.rules.enter_roll)
        self._effects.clear()

    async def play(self, events: list[LudoEvent]) -> bool:
        for event in events:
            # The HUD must not give a roll away while the die is in the air.
            if isinstance(event, Rolled) and not await self._throw(event):
                return False
            self._hud.announce(event)
            if not await self._act_out(event, events):
                return False
        return True

    async def _act_out(self, event: LudoEvent, events: list[LudoEvent]) -> bool:
        match event:
            case _SixLost():
                # It is rare, so the player is given time to read why.
                return await self._playback.wait(self._session.tuning.timing.no_move_pause * 3)
            case NoMove():
                return await self._playback.wait(self._session.tuning.timing.no_move_pause)
            case Moved():
                return await self._travel(event, events)
            case Captured():
                return await self._send_home(event)
            case Won():
                return await self._celebrate(event.side)
        return True

    async def _throw(self, roll: Rolled) -> bool:
        team = self._board.team(roll.side)
        mat = team.die_mat.global_position
        seconds = self._session.tuning.timing.die_roll
        self._sounds.play("roll")
        if self._settings.preferences.reduced_motion:
            self._die.rest(mat, roll.die)
            return await self._playback.wait(seconds)
        throw = self._die.throw(team.pad.global_position, mat, roll.die, seconds)
        return await self._playback.play(throw)

    async def _travel(self, move: Moved, events: list[LudoEvent]) -> bool:
        token = self._token(move)
        seconds = self._session.tuning.timing.hop
        for progress in move.path[:-1]:
            hop = token.hop(self._board.spot(move.side, progress), 1.0, seconds)
            if not await self._playback.play(hop):
                return False
            self._sounds.play("hop")
        if not await self._arrive(token, events):
            return False
        self._board._fence_blockades(self._session.game)
        self._sounds.play("finish" if move.end == FINISH else "hop")
        if move.end == FINISH:
            self._effects.burst(self._board.spot(move.side, FINISH))
        return True

    async def _arrive(self, mover: Token, events: list[LudoEvent]) -> bool:
        """The last hop, during which the others make room. Victims are squashed for now."""
        seconds = self._session.tuning.timing.hop
        victims = [self._token(event) for event in events if isinstance(event, Captured)]
        together = self.create_tween().set_parallel()
        for place in self._board.places(self._session.game):
            token = place.token
            if token is mover:
                together.tween_subtween(token.hop(place.spot, place.size, seconds))
            elif token in victims:
                squash = token.slide(token.global_position, self.victim_scale, seconds)
                together.tween_subtween(squash)
            elif not token.global_position.is_equal_approx(place.spot):
                together.tween_subtween(token.slide(place.spot, place.size, seconds))
        return await self._playback.play(together)

    async def _send_home(self, capture: Captured) -> bool:
        self._sounds.play("capture")
        self._effects.burst(self._board.spot(capture.side, capture.progress))
        flight = self._token(capture).fly_home(self._session.tuning.timing.capture)
        return await self._playback.play(flight)

    async def _celebrate(self, winner: Side) -> bool:
        has_lost = winner is Side.GREEN and self._session.opponent is not OpponentKind.HUMAN
        self._sounds.play("lose" if has_lost else "win")
        self._effects.shower()
        tokens = self._board.team(winner).tokens * max(self.cheers, 1)
        seconds = self._session.tuning.timing.celebration / len(tokens)
        for token in tokens:
            if not await self._playback.play(token.cheer(seconds)):
                return False
        return True

    def _token(self, event: Moved | Captured) -> Token:
        return self._board.team(event.side).tokens[event.token]
