"""The edge cases (E) and house rulings (Q) that fall under the referee's disputes.

Each is entered as `fact=option.option`, and `>label` presses a choice. In what is expected, "P3"
is Player 3; a "!" in front means that the verdict opens with a house ruling; and what follows
"//" is looked for in the steps.
"""

SEVEN, NINE = "players=7, captain=1", "players=9, captain=1"
QUICK, LONG = "players=7, journey=quick, quick", "players=7, journey=long, long"
FIVE_SAIL = "players=5, captain=1, lieutenant=2, navigator=3"
SEVEN_SAIL = f"{SEVEN}, lieutenant=2, navigator=3"
TEAM = "players=7, captain=1, occasion=team"
FEEDING = f"{QUICK}=W2-6, card=blue disarmed, captain=1, navigator=3, has_gun=yes"
YELLOW = f"{QUICK}=C-0, card=yellow uprising, captain=1, ritual"

FEED_THE_KRAKEN = {
    "mutiny": {
        "nine": (f"{NINE}, bids=2.2.2.4.5, tongueless=2, >P4", "P5 is the new captain"),
        "E1": (f"{SEVEN}, bids=2.2.3", "Mutiny: the bids count 3, with 3 needed, so P2 is the new"),
        "E2": (
            "players=8, captain=1, bids=2.2.3",
            "count 3, with 4 needed, so P1 stays captain, and nobody loses",
        ),
        "E3": (f"{SEVEN}, bids=2.2.2.2.2", "P2 is the new captain, and 5 guns are spent"),
        "E4 captain": (f"{SEVEN}, bids=1.2.2.2", "Not allowed. P1 is the captain"),
        "E4 officers": (f"{SEVEN}, bids=2.3.3.4.5.6.7", "P3 is the new captain"),
        "E5": ("players=6, captain=1, bids=4.4.5", "P4 is the new captain, and 3 guns are spent"),
        "E6 first": (f"{SEVEN}, bids=2.3.4, >P3", "P3 must rule out one"),
        "E6": (f"{SEVEN}, bids=2.3.4, >P3, >P2", "P4 is the new captain"),
        "E7": (f"{SEVEN}, bids=2.2.2", "P2 is the new // A new round starts, with a new team"),
        "E8": (f"{SEVEN}, bids=5.5.5", "P5 is the new captain // become captain"),
        "E22 captain": (
            f"{SEVEN}, bids=2, characters=agitator, agitator=1.2",
            "No mutiny // P1 takes no part in the bid",
        ),
        "E22 minstrel": (
            f"{SEVEN}, bids=2, characters=minstrel.agitator, minstrel=3.4, agitator=2.3",
            "No mutiny // P3 takes no part in the bid",
        ),
        "E23 minstrel": (
            f"{SEVEN}, bids=2, characters=minstrel.instigator, minstrel=3.4, instigator=3, "
            "owned=2, >adds",
            "P3 is the new captain, and 3 guns",
        ),
        "E23 captain": (f"{SEVEN}, bids=2, characters=instigator, instigator=1", "Not allowed"),
        "Q2": ("players=8, captain=1, bids=2.2.2, overboard=7.8", "!No mutiny"),
        "Q2 enough": ("players=8, captain=1, bids=2.2.2.2, overboard=7.8", "P2 is the new"),
        "Q2 too few": ("players=8, captain=1, bids=2.2, overboard=7.8", "No mutiny"),
        "Q6": (f"{SEVEN}, bids=2.2.2, tongueless=2", "!P3, P4, P5, P6 and P7 are tied at zero"),
        "Q6 nobody else": (
            f"{SEVEN}, bids=2.2.2, tongueless=2, overboard=3.4.5.6.7",
            "!P1 stays captain, and 3 guns are spent",
        ),
        "no knife": ("players=6, captain=1, bids=2, tongueless=2", "only on the long journey"),
        "counted out": (
            f"{SEVEN}, bids=2.2.2.3.3.4, tongueless=2, characters=troublemaker, "
            "troublemaker=4, >P3",
            "!the bids count 7, with 3 needed, so P4 is the new captain, and 6 guns are spent",
        ),
        "Q7": (f"{SEVEN}, bids=2, overboard=5, characters=peacemaker, peacemaker=5", "no longer"),
        "Q17": (f"{SEVEN}, bids=2, characters=agitator, agitator=2.3, armed-3=no", "!No mutiny"),
        "Q17 armed": (
            f"{SEVEN}, bids=2, characters=agitator, agitator=2.3, armed-3=yes",
            "P3 must bid at least one gun",
        ),
        "Q18": (
            f"{SEVEN}, bids=2.2.3.3.3, characters=troublemaker, troublemaker=2",
            "!P2 is the new captain, and 5 guns are spent",
        ),
        "Q18 empty fist": (
            f"{SEVEN}, bids=2.2.2, characters=troublemaker, troublemaker=3",
            "P2 is the new captain",
        ),
        "Q18 tongueless": (
            f"{SEVEN}, bids=2.2.3, tongueless=2, characters=troublemaker, troublemaker=2",
            "!P3 is the new captain, and 3 guns",
        ),
        "Q19 halved": (
            "players=10, captain=1, bids=2.2.3, characters=rabble_rouser",
            "P2 is the new captain",
        ),
        "Q19 equalizer": (
            f"{SEVEN}, bids=2.3, characters=equalizer.instigator, instigator=3, owned=3, >adds",
            "!P3 is the new captain, and 4 guns",
        ),
        "Q19 peacemaker": (
            f"{SEVEN}, bids=2.2, characters=peacemaker.instigator, peacemaker=2, instigator=2, "
            "owned=3, >adds",
            "!P2 is the new captain, and 3 guns",
        ),
        "Q19 doubled": (
            f"{SEVEN}, bids=2.3.3.3, characters=troublemaker.instigator, troublemaker=2, "
            "instigator=2, owned=2, >adds",
            "!P2 is the new captain, and 5 guns // total is now 7",
        ),
        "Q19 declined": (
            f"{SEVEN}, bids=2, characters=instigator, instigator=2, owned=3, >passes",
            "No mutiny // will turn face down",
        ),
        "Q20": (
            f"{SEVEN}, bids=2.2.2, characters=gunsmith, gunsmith=2",
            "P2 is // gets 1 gun back",
        ),
        "Q20 no mutiny": (f"{SEVEN}, bids=2, characters=gunsmith, gunsmith=3", "No mutiny"),
        "Q20 mentor": (
            "players=10, captain=1, bids=2.2, characters=rabble_rouser.rabble_rouser",
            "!P2 is the new captain, and 2 guns",
        ),
        "Q20 mentor picks": (
            f"{SEVEN}, bids=2.2.2.3.3.4.4.4.4, characters=peacemaker.peacemaker, peacemaker=4, "
            "peacemaker-again=2",
            "!No mutiny",
        ),
        "Q20 mentor twice": (
            f"{SEVEN}, bids=2, characters=equalizer.equalizer.rabble_rouser.rabble_rouser",
            "the Mentor works once",
        ),
        "strategist": (
            f"{SEVEN}, bids=2.2.2.3.3, characters=master_strategist, master_strategist=3",
            "P3 gets 2 guns back",
        ),
        "Q20 no bid": (
            f"{SEVEN}, bids=2.2.2, characters=gunsmith, gunsmith=3",
            "!P2 is // bid nothing gets nothing",
        ),
        "Q21": (f"{SEVEN}, bids=2.2.2, characters=peacemaker, peacemaker=2", "No mutiny"),
        "Q24": ("players=5, captain=1, bids=, overboard=2.3.4.5", "!no team and no bid"),
    },
    "appointment": {
        "rested": (f"{TEAM}, off_duty=2.3", "any two of these: P4, P5, P6 and P7."),
        "E17": (
            f"{SEVEN}, occasion=emergency, jumper=3, lieutenant=2",
            "from these: P4, P5, P6 and P7.",
        ),
        "E18": (
            f"{SEVEN}, occasion=emergency, jumper=4, lieutenant=2, overboard=3",
            "There is no bid, and P1 picks the emergency navigator from these: P5, P6 and P7.",
        ),
        "Q3": (f"{TEAM}, off_duty=2.3, overboard=5.6.7", "!any two of these: P2, P3 and P4."),
        "Q4": (f"{TEAM}, off_duty=, overboard=3.4.5.6.7", "!either post to the only other player"),
        "Q4 consultant": (
            f"{TEAM}, off_duty=, overboard=3.4.5.6.7, characters=consultant, consultant=2",
            "!P2 is the lieutenant, and chance plays the navigator",
        ),
        "Q4 emergency": (
            "players=5, captain=1, occasion=emergency, jumper=3, lieutenant=2, overboard=4.5",
            "!chance will navigate",
        ),
        "Q21 consultant": (
            f"{TEAM}, off_duty=2, characters=consultant, consultant=2",
            "!only a player whom the captain could appoint",
        ),
        "Q21 herbalist": (
            f"{TEAM}, off_duty=2.3, characters=herbalist, herbalist=2.3",
            "!to a player who has none",
        ),
        "Q22": (
            f"{TEAM}, off_duty=2, characters=consultant.herbalist, consultant=4, herbalist=2.4",
            "!P4 is the lieutenant, and P1 picks the navigator from these: P2, P3, P5, P6 and P7.",
        ),
        "Q24": (f"{TEAM}, off_duty=, overboard=2.3.4.5.6.7", "!chance fills both posts"),
    },
    "takeover": {
        "E10": (
            f"{SEVEN}, cause=drunk, resumes=2.5.6.7",
            "P3 is the new captain: of those who can take over, the first clockwise "
            "with the smallest résumé (0 cards)",
        ),
        "E11": (f"{SEVEN}, cause=drunk, resumes=2.5.6.7, tongueless=3", "P4 is the new captain"),
        "Q5": ("players=5, captain=1, cause=drunk, resumes=2.2.3.3.4.4.5.5", "!P2 is the new"),
        "Q5 nobody": (
            f"{SEVEN}, cause=drunk, resumes=, tongueless=2, overboard=3.4.5.6.7",
            "!P1 stays captain",
        ),
        "Q22": (f"{SEVEN}, cause=chief_cook, resumes=2", "P3 is the new // appoints afresh"),
        "exit": (f"{SEVEN}, cause=overboard", "P1 stays captain"),
    },
    "voyage": {
        "E12": (
            f"{QUICK}=C-2, card=red drunk, captain=1, resumes=1, >P4",
            "Cabin Search, Drunk // P1 looks in P4’s bag",
        ),
        "E13": (
            f"{QUICK}=C-0, card=blue disarmed, captain=1, navigator=3, has_gun=no",
            "P3, the navigator, has no gun to lose",
        ),
        "E14": (
            f"{LONG}=W2-4, card=red mermaid, captain=1, guns=2.2.3.3.3.3, >P2",
            "guns at the supply line // P1, captain, guns: 3. P2, guns: 3. P3, guns: 4.",
        ),
        "supply line": (f"{LONG}=W2-4, card=red mermaid, captain=1, >P2", "at the supply line"),
        "E19": (f"{FEEDING}, >P5", "If not, P5 is out, their faction stays secret"),
        "fed leader": (
            f"{FEEDING}, >P5",
            "cult leader, the game ends at once. The winning side: Cult",
        ),
        "E20": (f"{QUICK}=C-8, card=yellow uprising", "!the cult wins // those who are overboard"),
        "E21": (
            f"{QUICK}=W1-7, card=red drunk",
            "the pirates win // Converts win or lose with the cult",
        ),
        "E24": (
            f"{QUICK}=C-2, card=red drunk, captain=1, resumes=, >P4",
            "north-west // tentacle sign",
        ),
        "E25": (
            f"{LONG}=W2-6, card=blue drunk, captain=1, resumes=, >P4",
            "Flogging // two sides that P4 is not on is drawn at random",
        ),
        "E28": (f"{YELLOW}=guns_stash", "Cult Uprising // may keep them"),
        "Q1": (f"{QUICK}=E1-7, card=blue drunk", "the sailors win // action does not happen"),
        "Q7": (
            f"{FEEDING}, >P5",
            "Feed the Kraken // guns of a player who is out go to the supply",
        ),
        "Q8": (f"{FEEDING}, >P3", "!No navigator is aboard"),
        "Q9": (
            f"{LONG}=C-0, card=red armed, captain=1, navigator=3, supply=no",
            "!The supply is empty",
        ),
        "Q7 guns": (
            f"{LONG}=C-8, card=red armed, captain=1, navigator=3, supply=no, >P5, armed-5=yes",
            "!P3, the navigator, takes a gun from the supply",
        ),
        "Q9 supply line": (
            f"{LONG}=W2-4, card=red mermaid, captain=4, guns={'1.' * 37}1, >P2",
            "!supply line // P3, guns: 0. P4, captain, guns: 1. P5, guns: 1. P6, guns: 0.",
        ),
        "Q10": (f"{YELLOW}=guns_stash, overboard=4", "!overboard, the ritual is acted out to no"),
        "Q10 no target": (
            f"{YELLOW}=conversion, examined=1.2.3.4.5.6.7",
            "!Nobody aboard can be converted // act the ritual out anyway",
        ),
        "Q11": (  # one of eleven is dealt a cultist's chip, and is not left out
            "players=11, journey=quick, quick=C-0, card=yellow uprising, captain=1, "
            "ritual=conversion, examined=2",
            "converted: P1, P3, P4, P5, P6, P7, P8, P9, P10 and P11. // a cultist is allowed",
        ),
        "Q12": (f"{YELLOW}=cult_cabin_search", "!converted: P1, P2, P3, P4, P5, P6 and P7."),
        "Q13": (
            f"{QUICK}=C-2, card=red drunk, captain=1, resumes=, examined=4, >P4",
            "!Cabin Search // P1 looks in P4’s bag",
        ),
        "Q14": (
            f"{QUICK}=C-0, card=red telescope, captain=1, empty_pile=yes, >P2",
            "!discards are first shuffled // P2 looks at the top card",
        ),
        "Q15": (
            f"{QUICK}=C-0, card=red mermaid, captain=1, discards=2, >P2",
            "!2 newest discards // shows what there is",
        ),
        "Q24": (
            f"{QUICK}=C-2, card=red mermaid, captain=1, overboard=2.3.4.5.6.7",
            "!Cabin Search // nobody to pick",
        ),
        "Q25": ("players=6, journey=long, long=C-0, card=red drunk", "needs at least 7 players"),
    },
    "off-duty": {
        "one sign": (FIVE_SAIL, "Only P3 is off duty"),
        "three signs": (f"{NINE}, lieutenant=2, navigator=3", "Only P3, P2 and P1 are off duty"),
        "mutiny": (f"{SEVEN_SAIL}, twists=mutiny", "the signs stay where they are"),
        "E9": (f"{SEVEN_SAIL}, overboard=6.7", "Only P3 and P2 are off duty"),
        "Q7": (f"{SEVEN_SAIL}, twists=fed, fed=3", "!Only P2 is off duty"),
        "Q22": (f"{FIVE_SAIL}, twists=bosun", "!Only P2 is off duty"),
        "Q22 two signs": (f"{SEVEN_SAIL}, twists=bosun", "Only P2 and P3 are off duty"),
        "no navigation": (f"{SEVEN_SAIL}, twists=mutiny.jump", "That cannot be"),
        "Q26": (f"{SEVEN_SAIL}, twists=jump, >P5", "!Only P5 and P2 are off duty"),
    },
}

START = "rigging.cannons.extort"
PRICES = "market=rum.sugarcane.coffee"
SET = f"{PRICES}, booty=special, set=rum.coffee, sum=7"
# Symbols 3, 3 and 5, a roll of 3 and 3, and one gunner make 5 hits.
FIVE_HITS = "attacker-dice=3.3, attacker-symbols=3.3.5, attacker-cannons=1"
NINE_HITS = "attacker-dice=3.3, attacker-symbols=3.3.3.3, attacker-cannons=1"
ONE_HIT = "attacker-dice=1.2, attacker-symbols=, attacker-cannons=1"
TWO_BACK = "defender-dice=4.5, defender-symbols=4, defender-cannons=1"
MERCHANT, RIVAL = "players=4, target=merchant, strength", "players=3, target=rival"
SUNK = f"{MERCHANT}=4, {FIVE_HITS}, prize=4, purse=0"
WRECK = "level=1, deckhands=repair.repair.repair"

TINY_EPIC_PIRATES = {
    "wheel": {
        "E1": (f"from=5, to=1, waiting=, posts={START}", "free, and crosses the ship line"),
        "E2": (f"from=4, to=2, waiting=, posts={START}", "left on spaces 5 and 1, and crosses"),
        "E3": (f"from=0, to=5, waiting=, posts={START}", "Needed: 4. At posts: 3."),
        "E3 legal": (
            f"from=0, to=4, waiting=, posts={START}",
            "3 deckhands, left on spaces 1, 2 and 3, and does not",
        ),
        "E4": (f"from=2, to=2, waiting=, posts={START}", "Not allowed. The captain must move"),
        "E5": ("from=1, to=4, waiting=2.5.4, posts=", "Not allowed"),
        "E6": (
            "from=1, to=3, waiting=, posts=repair.rigging.extort, >Repair",
            "costs 1 // (Repair)",
        ),
        "collected": (
            "from=3, to=2, waiting=4, posts=rigging.cannons",
            "picks up the deckhand that was waiting on space 4",
        ),
        "half entered": ("from=3, to=2, waiting=, posts=rigging", "Still needed"),
        "extort": ("from=5, to=1, waiting=, posts=extort.extort.repair", "Extort pays 2 gold"),
        "extort spent": (
            "from=4, to=1, waiting=, posts=extort.extort.repair, >Extort",
            "Extort pays 1 gold",
        ),
        "Q8": ("from=1, to=2, waiting=2, posts=repair.repair", "free // straight to Rigging"),
    },
    "sailing": {
        "E7": (
            "square=A1, storms=B1.A2, level=1, deckhands=rigging.repair.repair",
            "With 2 steps to sail, the active player can end on any of these cards: A1, A2 and B1.",
        ),
        "E8 two": (
            "square=A1, storms=B1.C1, level=2, deckhands=cannons.cannons.repair, >B1, >C1",
            "ends on C1 // into a storm. The active player is jostled",
        ),
        "E8 start": (
            "square=A1, storms=A1, level=1, deckhands=rigging.repair.repair",
            "A1, A2, A3, B1, B2 and C1.",
        ),
        "E9": (
            "square=A1, storms=B1, level=1, deckhands=wheel.repair.repair, >B1",
            "ends on B1 // one goes from the wheel",
        ),
        "E10": (f"square=A1, storms=B1, {WRECK}", "any of these cards: A1 and A2."),
        "Q3": (f"square=A1, storms=, {WRECK}, in_cove=yes, >B1", "!ends on B1 // no longer hidden"),
        "Q4": (f"square=A1, storms=, {WRECK}", "A1, A2 and B1. // through the Navy’s card"),
        "Q10": (
            "square=A1, storms=C1, level=1, deckhands=rigging.repair.repair, >B1, >C1",
            "!ends on C1",
        ),
        "Q11": (f"square=A1, storms=B1.A2, {WRECK}, tokens=storm", "!A1, A2 and B1."),
        "Q26": (
            f"square=A1, storms=, {WRECK}, tokens=movement, >B1, >token",
            "A1, A2, B1, B2, B3, C1, C2 and D1. // at any point",
        ),
    },
    "sale": {
        "E11": (
            f"{PRICES}, booty=sugarcane, gold=7, cubes=2",
            "2 cubes at 4 pay 8 gold, but a purse holds only 13 gold, so the "
            "active player loses 2 gold.",
        ),
        "E12": (
            f"{PRICES}, booty=sugarcane, gold=0, cubes=1",
            "rum (5), coffee (4), gunpowder (3) and sugarcane (2)",
        ),
        "E13": (
            f"{PRICES}, booty=gunpowder, gold=0, cubes=1",
            "rum (5), sugarcane (4), coffee (3) and gunpowder (2)",
        ),
        "special": (
            f"{SET}, buys=rum, gold=2",
            "pays 7 gold, so the active player now has 9 gold. The prices stay as they are: "
            "rum (5), sugarcane (4), coffee (3)",
        ),
        "special, full purse": (
            f"{SET}, buys=coffee, gold=10",
            "holds only 13 gold, so the active player loses 4",
        ),
        "special, elsewhere": (f"{SET}, buys=sugarcane, gold=2", "Not allowed"),
        "Q17 some": (f"{PRICES}, booty=rum, gold=0, cubes=1, kept=2", "!1 cube at 5 pays 5 gold"),
        "Q17 none": (
            f"{PRICES}, booty=rum, gold=3, cubes=0",
            "!keeps 3 gold. The prices stay as they are: rum (5)",
        ),
    },
    "fight": {
        "E10": (
            f"{MERCHANT}=2, attacker-dice=1.2, attacker-symbols=, attacker-cannons=0, "
            "others=repair.repair.repair",
            "gets a sure-fire token // loses nothing more",
        ),
        "E14": (f"{SUNK}, hold=rum.rum.coffee, cube=sugarcane, >rum", "its cube // bag: rum"),
        "E15": (SUNK, "sinks the merchant by 5 to 4"),
        "before the spoils": (f"{MERCHANT}=4, {FIVE_HITS}", "5 beats 4: the attacker sinks"),
        "E16": (
            f"{MERCHANT}=4, attacker-dice=3.3, attacker-symbols=3.3, attacker-cannons=0",
            "4 against 4 is a tie: nobody sinks, and the attacker gets only a sure-fire token",
        ),
        "E17 three": (
            f"players=3, target=merchant, strength=6, {NINE_HITS}, prize=5, level=1, purse=0",
            "7 gold, its cube and a legend level",
        ),
        "E17 four": (f"{MERCHANT}=6, {NINE_HITS}, prize=5, purse=0", "gets 5 gold and its cube."),
        "E18": (
            f"{MERCHANT}=8, {NINE_HITS}, prize=7, level=1, purse=0, sunk_on=B1, ports=A1",
            "9 gold, its cube and a legend level // D4, with a new cube. No stronger merchant",
        ),
        "E19": (f"{SUNK}, sunk_on=D1, ports=A1", "The attacker must pick the port"),
        "E20": (
            f"{RIVAL}, {ONE_HIT}, {TWO_BACK}, level=1, purse=0",
            "The defender wins by 2 to 1 and gets 2 gold and a legend level, while the attacker "
            "is jostled and gets a sure-fire token",
        ),
        "E21": (
            f"{RIVAL}, {ONE_HIT}, {TWO_BACK}, attacker-tokens=1, >Keep, level=1, purse=0",
            "The defender wins by 2 to 1",
        ),
        "E21 the defender's token": (  # once the defender has rolled, only their dice can change
            f"{RIVAL}, {ONE_HIT}, {TWO_BACK}, attacker-tokens=1, defender-tokens=1, >Keep, >4 → 1",
            "It is a tie at 1",
        ),
        "E22": (
            f"{RIVAL}, attacker-dice=3.3.1, attacker-symbols=3, attacker-cannons=1, "
            f"{TWO_BACK}, level=6",
            "The attacker wins by 3 to 2 but is at the top legend level already, while",
        ),
        "too many hands": (
            f"{MERCHANT}=2, {ONE_HIT}, others=repair.repair.repair.repair",
            "who rolls 2 dice cannot have this many deckhands: 5",
        ),
        "E28": (
            f"{RIVAL}, {ONE_HIT}, {TWO_BACK}, in_cove=yes",
            "Not allowed. The defender is hidden",
        ),
        "Q7": (
            f"{RIVAL}, {FIVE_HITS}, {TWO_BACK}, level=2, >Extort",
            "with the fourth deckhand // on Extort",
        ),
        "Q9": (f"{MERCHANT}=2, {ONE_HIT}, attacker-tokens=3, >Keep", "!this one is lost"),
        "Q15": (
            f"{MERCHANT}=2, attacker-dice=1.2, attacker-symbols=6, attacker-cannons=1, "
            "attacker-tokens=1, rerolls=1, >Reroll, rerolled=6, >Keep",
            "2 against 2 is a tie // rerolls before you spend",
        ),
    },
    "ships": {
        "E27": (
            "ships=navy, navy=A1, square=D4, treasures=2, >C3",
            "!the Navy, at speed 4, ends on C3 // at speed 4",
        ),
        "E28": ("ships=navy, navy=A1, square=C1, treasures=0, hidden=yes", "hidden and safe"),
        "E29": ("ships=navy, navy=A1, square=D1, treasures=0", "the Navy, at speed 2, ends on C1."),
        "port": (
            "ships=green, green=C4, green-port=D4",
            "green merchant ends on D4 // turns round",
        ),
        "Q5": ("ships=navy, navy=B2, square=B2, treasures=0, hidden=no", "!is caught"),
        "Q6": ("ships=orange, orange=B2, orange-port=D4", "!The right-hand neighbour must choose"),
        "Q19": (
            "ships=orange, orange=C4, orange-port=D4, steered=2, >D4, >Stop",
            "!orange merchant ends on D4 // turns round",
        ),
        "Q20": ("ships=navy, navy=A1, square=D3, treasures=3, hidden=no", "caught // at speed 5"),
        "Q27": (
            "ships=navy, navy=A1, square=B1, treasures=0, hidden=no",
            "caught // fourth deckhand",
        ),
    },
    "burying": {
        "E23": (
            "triggered=yes, cost=12, gold=13, obstacles=",
            "may bury, pays 12 gold and keeps 1",
        ),
        "E24": ("triggered=no, cost=12, gold=13, obstacles=", "does not trigger"),
        "E25": (
            "triggered=yes, cost=12, gold=11, obstacles=",
            "costs 12 gold, and the purse holds only 11",
        ),
        "E26 navy": ("triggered=yes, cost=12, gold=13, obstacles=navy", "while the Navy is on"),
        "E26 taken": ("triggered=yes, cost=12, gold=13, obstacles=treasure", "lies here already"),
        "Q20": (
            "triggered=yes, cost=9, gold=9, obstacles=, buried=2",
            "may bury // rest of your turn",
        ),
    },
    "winner": {
        "E32": ("players=4, finished=2, turn=2", "still take a turn: P3 and P4."),
        "E32 one left": ("players=4, finished=2, turn=3", "because P4 still takes a turn."),
        "E32 last": ("players=4, finished=4, turn=4", "P4 wins"),
        "E33": (
            "players=3, finished=1.2, turn=3, level-1=2, level-2=3",
            "P2 wins the tie on legend level, by 3 to 2",
        ),
        "shared": (
            "players=2, finished=1.2, turn=2, level-1=2, level-2=2, gold-1=4, gold-2=4, "
            "cubes-1=1, cubes-2=1",
            "P1 and P2 are level on everything",
        ),
        "Q24": ("players=2, finished=, turn=2", "Nobody has won // however long"),
    },
}

KRAKEN_UP = {
    "ship": {
        "E7": ("players=3, arrivals=2, ships=5.11.7", "P2 takes the ship card worth 11."),
        "E8 Q13": (
            "players=3, arrivals=1.3, ships=5.11.7, tip-1=9, tip-3=4",
            "!P3 takes the ship card worth 11 and P1 takes the ship card worth 7.",
        ),
        "E11": ("players=2, arrivals=1, ships=4.6", "P1 takes the ship card worth 6."),
        "Q8": ("players=2, arrivals=1, ships=", "!P1 gets no ship card"),
        "Q8 together": ("players=2, arrivals=1.2, ships=", "!P1 gets no ship card and P2 gets no"),
        "Q9": (
            "players=4, arrivals=1.2.4, ships=6, tip-1=8, tip-2=3, tip-4=5",
            "!P2 takes the ship card worth 6, P4 gets no ship card and P1 gets no ship card.",
        ),
        "Q11": ("players=2, arrivals=1.2, ships=6, tip-1=3, tip-2=3", "Two tentacle cards show 3"),
        "Q14 Q15": (
            "players=2, arrivals=1, ships=6",
            "worth 6 // each time that you reach height 4",
        ),
    },
    "lair": {
        "E2": ("height=0, hanging=, use=place-0, last=no", "The L card goes straight to the lair"),
        "E3": (
            "height=0, hanging=2, use=place-2, last=no",
            "Nothing reaches // Height 2, cards: 2",
        ),
        "E4": (
            "height=0, hanging=, use=place-3, last=no",
            "Nothing reaches // out of reach for now",
        ),
        "E5": ("height=1, hanging=, use=eat-2, last=no", "Nothing reaches // to height 3"),
        "E6 Q16": ("height=2, hanging=1, use=none, last=no", "Nothing reaches // cannot choose"),
        "E7 Q10": (
            "height=3, hanging=1.2.3, use=eat-1, last=no, ship_left=yes",
            "the lair gets 3 cards and the best ship card left. // You are at height 0",
        ),
        "E9 E17": (
            "height=2, hanging=1.2.3, use=none, last=yes",
            "at height 2, so the lair gets 2 cards, and the 1 card that hangs higher is lost.",
        ),
        "E10": (
            "height=0, hanging=1.1, use=none, last=yes",
            "nothing, and the 2 cards that hang higher are lost",
        ),
        "Q3": (
            "height=3, hanging=, use=eat-1, last=yes, ship_left=yes",
            "!the best ship card left",
        ),
        "Q5": ("height=1, hanging=, use=eat-0, last=no", "!Nothing reaches // nothing grows"),
        "Q6": ("height=3, hanging=, use=eat-2, last=no, ship_left=yes", "!ship card // by only 1"),
        "Q8": ("height=3, hanging=3, use=eat-1, last=no, ship_left=no", "!the lair gets 1 card."),
        "Q17": (
            "height=2, hanging=, use=place-1, last=no",
            "!Nothing reaches the lair in this turn",
        ),
        "Q18": (
            "height=0, hanging=1, use=eat-1, last=no",
            "Nothing // placed earlier cannot be eaten",
        ),
    },
}

CASES = {
    "feed-the-kraken": FEED_THE_KRAKEN,
    "tiny-epic-pirates": TINY_EPIC_PIRATES,
    "kraken-up": KRAKEN_UP,
}
