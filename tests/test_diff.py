"""The generic change that every record holds."""

import json

from hypothesis import given
from hypothesis import strategies as st

from civtui.storage.diff import apply, diff
from tests.volume import examples

keys = st.sampled_from("abcde")
leaves = (
    st.none() | st.integers(2, 5) | st.text(max_size=1) | st.lists(st.integers(2, 3), max_size=2)
)
plain = st.dictionaries(keys, st.recursive(leaves, lambda inner: st.dictionaries(keys, inner)))


@examples(300)
@given(plain, plain)
def test_a_change_leads_there_and_back_with_every_key_in_order(old, new):
    before = json.dumps(old)
    changed, back = apply(old, json.loads(json.dumps(diff(old, new))))
    assert (json.dumps(changed), json.dumps(old)) == (json.dumps(new), before)
    assert json.dumps(apply(changed, back)[0]) == before


def test_a_change_holds_only_what_differs():
    fires = {str(number): {"rep": 1, "bank": 0} for number in range(500)}
    assert diff(fires, fires | {"7": {"rep": 2, "bank": 0}}) == {"7": {"rep": [2]}}
