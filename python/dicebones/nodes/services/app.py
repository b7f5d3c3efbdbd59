"""Which scene is showing, and which game it plays."""

from dataclasses import replace

from dicebones.core.game_file import DUNGEON, LUDO
from dicebones.core.problem import Problem
from dicebones.core.rng import MAX_SEED
from dicebones.core.session import Session
from dicebones.dungeon.session import DungeonSession, new_dungeon
from dicebones.ludo.session import LudoSession, new_ludo
from dicebones.ludo.tuning import LudoTuning
from dicebones.nodes._ui.words import say
from dicebones.nodes.services._browser import Browser, ask_page, is_web
from dicebones.nodes.services._gate import Gate
from dicebones.nodes.services.notices import Notices
from dicebones.nodes.services.saves import Saves, open_and_catch_up
from dicebones.nodes.services.settings import Settings
from dicebones.tuning import Tuning, read_tuning
from godot import Node, exposed, onready, project_data, project_data_error, randi_range

_LAUNCHER_SCENE = "res://scenes/launcher.tscn"
_MENU_SCENE = "res://scenes/menu/menu.tscn"


@exposed
class App(Node):
    """A game scene asks for its session here, so it also runs by itself, with F6."""

    _browser = onready(Browser, "/root/Browser")
    _gate = onready(Gate, "/root/Gate")
    _notices = onready(Notices, "/root/Notices")
    _settings = onready(Settings, "/root/Settings")
    _saves = onready(Saves, "/root/Saves")

    def __init__(self) -> None:
        super().__init__()
        # A seed that was given without a game goes to the first new game chosen in the menu.
        self.first_seed: int | None = None
        self._tuning = Tuning()
        self._next_session: Session | None = None
        # The seed of the link that each game was last opened by.
        self._linked_seeds: dict[str, int] = {}

    def _ready(self) -> None:
        self._browser.navigated.connect(lambda: self._show_scene(_LAUNCHER_SCENE))
        self._browser.copy_refused.connect(self._show_link)
        error = project_data_error()
        tuning = Problem("", error) if error else read_tuning(project_data())
        if isinstance(tuning, Problem):
            heading = say("The tuning has mistakes, so the standard values are in use.")
            self._notices.post(f"{heading}\n{tuning.text}")
        else:
            self._tuning = tuning
        for game in (LUDO, DUNGEON):
            self._saves._slot_of(game).tuning = self._tuning

    def open_menu(self) -> None:
        _set_address("")
        self._show_scene(_MENU_SCENE)

    def open_session(self, session: Session) -> None:
        self._next_session = session
        self._show_scene(f"res://scenes/{session.name}/{session.name}.tscn")

    def open_file(self, text: str) -> str:
        """Show a game file with its actions played. Return what is wrong with it, or ""."""
        session = open_and_catch_up(text, self._tuning)
        if isinstance(session, Problem):
            return session.text
        self.open_session(session)
        return ""

    def take_session(self, game: str) -> Session:
        """The session that the scene was opened for, else the saved one, else a new one."""
        session = self._next_session
        self._next_session = None
        return session or self._resume_with_tuning(game)

    def resume_or_start(self, game: str) -> Session:
        return self.unfinished(game) or self.new_session(game)

    def unfinished(self, game: str) -> Session | None:
        return self._saves.unfinished(game, self._tuning)

    def new_session(self, game: str, seed: int | None = None) -> Session:
        given = self.first_seed if seed is None else seed
        chosen = _fresh_seed() if given is None else given
        self.first_seed = None
        if game == LUDO:
            return new_ludo(chosen, self._ludo_tuning(), self._settings.preferences.opponent)
        return new_dungeon(chosen, self._tuning.dungeon)

    def rematch(self, session: Session) -> Session:
        """A new game of the same kind against the same opponent, from a fresh seed."""
        if isinstance(session, LudoSession):
            return new_ludo(_fresh_seed(), self._ludo_tuning(), session.opponent)
        return new_dungeon(_fresh_seed(), self._tuning.dungeon)

    def _resume_with_tuning(self, game: str) -> Session:
        """A game that nobody has played yet is dealt again, so that a change of tuning shows."""
        saved = self.unfinished(game)
        if saved is None:
            return self.new_session(game)
        if saved._length > 0:
            return saved
        as_dealt: Session
        retuned: Session
        if isinstance(saved, LudoSession):
            as_dealt = new_ludo(saved.seed, saved.tuning, saved.opponent)
            retuned = new_ludo(saved.seed, self._ludo_tuning(), saved.opponent)
        else:
            assert isinstance(saved, DungeonSession)
            as_dealt = new_dungeon(saved.seed, saved.tuning)
            retuned = new_dungeon(saved.seed, self._tuning.dungeon)
        is_outdated = saved.save_text() == as_dealt.save_text() != retuned.save_text()
        return retuned if is_outdated else saved

    def _ludo_tuning(self) -> LudoTuning:
        """For a new game: the owner's, with the house rules that the player has added."""
        rules, wanted = self._tuning.ludo.rules, self._settings.preferences
        rules = replace(
            rules,
            three_sixes=rules.three_sixes or wanted.three_sixes,
            blockades=rules.blockades or wanted.blockades,
        )
        return replace(self._tuning.ludo, rules=rules)

    def _follow_link(self, game: str, seed: int) -> None:
        """Open the game with this seed, and resume it if it is the one in progress."""
        self._linked_seeds[game] = seed
        saved = self.unfinished(game)
        is_in_progress = saved is not None and saved.seed == seed
        self.open_session(saved if saved and is_in_progress else self.new_session(game, seed))

    def _note_shown(self, session: Session) -> None:
        """In a browser, make a reload come back to this game."""
        is_linked = self._linked_seeds.get(session.name) == session.seed
        _set_address(_link_query(session) if is_linked else f"?game={session.name}")

    def _say_caught_up(self) -> None:
        notice = say("This game went on in another window. You now see it as it stands.")
        self._notices._post_for_this_screen(notice)

    def _show_link(self, link: str) -> None:
        refusal = say("The browser does not allow copying here. The link is:")
        self._notices._post_for_this_screen(f"{refusal}\n{link}")

    def _show_scene(self, path: str) -> None:
        self._gate.repeats.scene_changed()
        self._notices._leave_screen()
        # Deferred, because the caller is usually in the scene that is about to go.
        self.get_tree().call_deferred("change_scene_to_file", path)


def _link_query(session: Session) -> str:
    return f"?game={session.name}&seed={session.seed}"


def _fresh_seed() -> int:
    return randi_range(0, MAX_SEED)


def _set_address(query: str) -> None:
    if is_web():
        ask_page("showAddress", [query])
