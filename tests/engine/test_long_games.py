from kraken_rules.core.luck import Luck


def rolled(times):
    luck = Luck(1, {})
    for _roll in range(times):
        _die, luck = luck.pick("dice", range(1, 7))
    return luck


def test_a_very_long_past_is_compared_shown_and_freed_without_recursion():
    one, other = rolled(50_000), rolled(50_000)
    assert one == other
    assert one != other.pick("dice", range(1, 7))[1]
    assert len(repr(one)) < 100
    del one, other
