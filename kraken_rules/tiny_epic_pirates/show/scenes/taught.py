"""The table as a newcomer sees it on the path: without the pieces that are yet to be taught."""

from dataclasses import replace

from kraken_rules.show.scene import Moment
from kraken_rules.tiny_epic_pirates.components import MapCard
from kraken_rules.tiny_epic_pirates.table import Pirate
from kraken_rules.tiny_epic_pirates.view import View


def so_far(moment: Moment[View]) -> Moment[View]:
    if not moment.untaught:
        return moment
    return moment._replace(view=_view(moment, moment.view), before=_view(moment, moment.before))


def _view(moment: Moment[View], view: View) -> View:
    shows = moment.shows
    return replace(
        view,
        sea={square: _card(moment, card) for square, card in view.sea.items()},
        search_tokens=view.search_tokens if shows("search-token") else {},
        ports=view.ports if shows("port") else (),
        navy=view.navy if shows("navy") else "",
        merchants=view.merchants if shows("merchant") else {},
        pirates=tuple(_pirate(moment, pirate) for pirate in view.pirates),
    )


def _card(moment: Moment[View], card: MapCard) -> MapCard:
    shows = moment.shows
    if card.storm and not shows("storm"):
        # Its riches would look safe to reach.
        return MapCard(0, None, False, None, False, card.checked)
    return card._replace(
        settlement=card.settlement * shows("settlement"),
        market=card.market if shows("market") else None,
        cove=card.cove and shows("cove"),
        burying=card.burying if shows("burying-spot") else None,
    )


def _pirate(moment: Moment[View], pirate: Pirate) -> Pirate:
    shows = moment.shows
    return pirate._replace(
        hidden=pirate.hidden and shows("cove"),
        sure_fire=pirate.sure_fire * shows("sure-fire"),
        tokens=pirate.tokens * shows("search-token"),
        deckhands=pirate.deckhands * shows("deckhand"),
    )
