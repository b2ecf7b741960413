"""The formats that are written, by the ending of a file's name."""

from tapete.formats.lin.writer import write_lin
from tapete.formats.pbn.writer import write_pbn

WRITERS = {"pbn": write_pbn, "lin": write_lin}
