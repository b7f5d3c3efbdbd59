"""The same game outside the browser can say where on the screen things are."""


def imitate(twin, device):
    twin.resize(*device["viewport"].values(), touch="has_touch" in device)


def centre_of(twin, **wanted):
    ((field, value),) = wanted.items()
    return next(w.rect.centre for w in twin.controls() if getattr(w, field).endswith(value))
