"""Makes Ludo Dhaka's models and drawings. Their colours are in assets/ludo/materials."""

from pathlib import Path

from dicebones.tools._art.ludo_alpona import alpona
from dicebones.tools._art.ludo_marks import marks
from dicebones.tools._art.ludo_models import models, obj_text, quarters


def build(assets: Path) -> None:
    files = {f"models/{name}.obj": obj_text(mesh) for name, mesh in models().items()}
    files["models/quarters.obj"] = obj_text(quarters(), mirrored=True)
    files |= {f"drawings/{name}.svg": svg for name, svg in (alpona() | marks()).items()}
    for name, text in files.items():
        path = assets / "ludo" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
