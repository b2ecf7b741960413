import dataclasses
import pickle

import pytest

from tapete.core import frozen
from tapete.core.game import Pending


def test_what_is_built_is_the_frozen_class_itself():
    built = frozen.builder(Pending)((1,), over=True)
    assert (type(built), built) == (Pending, Pending((1,), over=True))
    assert pickle.loads(pickle.dumps(built)) == built
    with pytest.raises(dataclasses.FrozenInstanceError):
        built.over = False


def test_replacing_leaves_the_original_and_refuses_an_unknown_field():
    before = Pending((1,), (2,))
    assert frozen.replace(before, may=(3,)) == Pending((1,), (3,))
    assert before == Pending((1,), (2,))
    with pytest.raises(TypeError, match="might"):
        frozen.replace(before, might=(3,))
