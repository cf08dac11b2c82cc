"""After a completed navigation, the signs move to the team that sailed."""

from kraken_rules.feed_the_kraken.table import Table


def move_signs(table: Table) -> None:
    # Not `table.captain`: a Drunk card may have changed that already.
    due = (table.navigator, table.lieutenant, table.sailed_under)[: table.crew_card.signs]
    resting = tuple(seat for seat in due if seat is not None)
    table.off_duty = tuple(sorted(resting))
    table.lieutenant = table.navigator = table.card = None
    if resting:
        rule = "denial.signs" if table.emergency else "off_duty.signs"
        table.tell("off_duty", rule, players=resting, n=len(resting))
    else:
        table.tell("nobody_off_duty", "crew.belongings")
