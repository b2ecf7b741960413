"""The compiled functions that a search calls: Numba's or, in the app, the same in WebAssembly."""

from tapete.bots.native import IN_BROWSER

if IN_BROWSER:
    from tapete.bots.kernel import webassembly

    __getattr__ = webassembly.entry
else:
    from tapete.bots.kernel.compiled.playouts import play_out, preferences
    from tapete.bots.kernel.compiled.proposal import fit
    from tapete.bots.kernel.compiled.worlds import draw, rule_out

__all__ = ["draw", "fit", "play_out", "preferences", "rule_out"]
