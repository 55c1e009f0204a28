# Positions in which every line but one loses, or gives up a certain win. "line" is p1's next
# decisions, with | between moves that do equally well. "position" is a scenario (docs/scenarios.md).

# Take the lethal line.
- name: shoot first, when both have a lethal die
  line: [resolve 2RD, pick Foe]
  position:
    p1: {play: [Me = red character (damage 8)], pool: [2R, 1Sh, 2RD]}
    p2: {play: [Foe = red character (damage 8)], pool: [4MD]}
- name: resolve two dice in one action
  line: [resolve 2RD | resolve 1RD, pick Foe, resolve 2RD | resolve 1RD, pick Foe]
  position:
    p1: {play: [Me = red character (damage 8)], pool: [2RD, 1RD, 2MD]}
    p2: {play: [Foe = red character (damage 7)], pool: [4MD]}
- name: count the shields
  line: [resolve 3MD1, pick Foe]
  position:
    p1: {play: [Me = red character (damage 8)], pool: [2RD, 3MD1], resources: 1}
    p2: {play: [Foe = red character (damage 9 shields 2)], pool: [4MD]}
- name: indirect damage finishes a whole team
  line: [resolve 3ID]
  position:
    p1: {play: [Me = red character (damage 8)], pool: [3ID, 4RD]}
    p2: {play: [Foe = red character (damage 8), Aide = red character (damage 9)], pool: [4MD]}
- name: spend the resource on the lethal side, not on an upgrade
  line: [resolve 3MD1, pick Foe]
  position:
    p1: {play: [Me = red character (damage 8)], pool: [3MD1], resources: 1, hand: [Gun = red upgrade cost 1 die 3RD 3RD 3RD 3RD 2R 2R]}
    p2: {play: [Foe = red character (damage 7)], pool: [4MD]}
- name: an event deals the last point
  line: [play Jab]
  position:
    p1: {play: [Me = red character (damage 8)], pool: [2R], resources: 3, hand: ["Jab = red event cost 3; play: deal 1 to one of opponent.characters"]}
    p2: {play: [Foe = red character (damage 9)], pool: [4MD]}
- name: a special deals the last points
  line: [resolve Me Sp]
  position:
    p1: {play: ["Me = red character die 1RD 1RD 1R 1R Sp -; special: deal 3 to one of opponent.characters (damage 8 exhausted)"], pool: [Me Sp, 2RD]}
    p2: {play: [Foe = red character (damage 7)], pool: [4MD]}
- name: an action ability deals the last point
  line: [use Turret]
  position:
    p1: {play: [Me = red character die 3RD 3RD 3RD 3RD 3RD 3RD (damage 8), "Turret = red support; power action: deal 1 to one of opponent.characters"]}
    p2: {play: [Foe = red character (damage 9)], pool: [4MD]}
- name: focus on the lethal side before the cards run out
  line: [resolve 1F, pick Me 2RD, side 3MD1]
  position:
    p1: {play: [Me = red character die 2RD 3MD1 3R 2Sh 1Dr - (exhausted)], pool: [1F, Me 2RD], resources: 1, deck: []}
    p2: {play: [Foe = red character (damage 7)], claimed: true, controls: true}
- name: earn the resource that the lethal side costs
  line: [resolve 1R, resolve 3MD1, pick Foe]
  position:
    p1: {play: [Me = red character (exhausted)], pool: [1R, 3MD1], deck: []}
    p2: {play: [Foe = red character (damage 7)], claimed: true, controls: true}
- name: Ambush pays for the lethal side in time
  line: [play Windfall, resolve 3MD1, pick Foe]
  position:
    p1: {play: [Me = red character (damage 8)], pool: [2R, 3MD1], hand: ["Windfall = red event cost 0; Ambush; play: gain 1 resources"]}
    p2: {play: [Foe = red character (damage 7)], pool: [4MD]}
- name: reroll, when only a reroll can win
  line: [reroll with Filler]
  position:
    p1: {play: [Me = red character die 2RD 2RD 2R 2R 1Sh 1Sh (damage 8 exhausted)], pool: [Me 2R], hand: [Filler]}
    p2: {play: [Foe = red character die 5MD 5MD 5MD 5MD 5MD 5MD (damage 8 exhausted)], claimed: true, controls: true}

# Resolve the modifier with its base.
- name: add the modifier
  line: [resolve 1MD, pick +2MD, pick Foe]
  position:
    p1: {play: [Me = red character (damage 8)], pool: [1MD, +2MD]}
    p2: {play: [Foe = red character (damage 7)], pool: [4MD]}
- name: add both modifiers
  line: [resolve 1RD, pick +1RD, pick +2RD, pick Foe]
  position:
    p1: {play: [Me = red character (damage 8)], pool: [1RD, +1RD, +2RD]}
    p2: {play: [Foe = red character (damage 6)], pool: [4MD]}
- name: the smaller die wins, with its modifier
  line: [resolve 1MD, pick +3MD, pick Foe]
  position:
    p1: {play: [Me = red character (damage 8)], pool: [3RD, 1MD, +3MD]}
    p2: {play: [Foe = red character (damage 6)], pool: [4MD]}
- name: pay for the modifier, not for the larger base
  line: [resolve 1RD, pick +3RD1, pick Foe]
  position:
    p1: {play: [Me = red character (damage 8)], pool: [3MD1, 1RD, +3RD1], resources: 1}
    p2: {play: [Foe = red character (damage 6)], pool: [4MD]}
- name: keep the base until the modifier is rolled
  line: [activate Me, resolve 3MD, pick Me +2MD, pick Foe]
  position:
    p1: {play: [Me = red character die +2MD +2MD +2MD +2MD +2MD +2MD], pool: [3MD], deck: []}
    p2: {play: [Foe = red character (damage 5)], claimed: true, controls: true}

# Remove the die that would kill. In each, p1's character wins if it lives to roll and resolve.
- name: remove the lethal die
  line: [play Parry, pick 2RD]
  position:
    p1: {play: [Me = red character die 3RD 3RD 3RD 3RD 3RD 3RD (damage 8)], resources: 1, hand: ["Parry = red event cost 1; play: remove one of opponent.pool"]}
    p2: {play: [Foe = red character (damage 8)], pool: [3R, 2RD, 3Dr]}
- name: remove the base, which strands its modifiers
  line: [play Parry, pick 1MD]
  position:
    p1: {play: [Me = red character die 3RD 3RD 3RD 3RD 3RD 3RD (damage 7)], resources: 1, hand: ["Parry = red event cost 1; play: remove one of opponent.pool"]}
    p2: {play: [Foe = red character (damage 8)], pool: [1MD, +2MD, +3MD]}
- name: remove the die that they can pay for
  line: [play Parry, pick 2RD]
  position:
    p1: {play: [Me = red character die 3RD 3RD 3RD 3RD 3RD 3RD (damage 8)], resources: 1, hand: ["Parry = red event cost 1; play: remove one of opponent.pool"]}
    p2: {play: [Foe = red character (damage 8)], pool: [6MD3, 2RD]}
- name: shield up before the blow
  line: [resolve 2Sh]
  position:
    p1: {play: [Me = red character die 3RD 3RD 3RD 3RD 3RD 3RD (damage 8)], pool: [2Sh, 2MD]}
    p2: {play: [Foe = red character (damage 7)], pool: [3MD]}
- name: disrupt the resource that the lethal side needs
  line: [resolve 1Dr]
  position:
    p1: {play: [Me = red character die 3RD 3RD 3RD 3RD 3RD 3RD (damage 8)], pool: [1Dr, 2MD]}
    p2: {play: [Foe = red character (damage 7)], pool: [4MD1], resources: 1}
- name: heal out of reach
  line: [play Mend]
  position:
    p1: {play: [Me = red character die 3RD 3RD 3RD 3RD 3RD 3RD (damage 8)], resources: 2, hand: ["Mend = red event cost 2; play: heal 2 from one of you.characters"]}
    p2: {play: [Foe = red character (damage 7)], pool: [3MD]}
- name: defeat the character whose die would kill, not the weaker one
  line: [resolve 3RD, pick Brute]
  position:
    p1: {play: [Me = red character die 3RD 3RD 3RD 3RD 3RD 3RD (damage 8)], pool: [3RD]}
    p2: {play: [Brute = red character die 2MD 1R 1R - - - (damage 7 exhausted), Aide = red character (damage 9)], pool: [Brute 2MD]}

# Don't discard into a loss. When both run out of cards, whoever controls the battlefield wins.
- name: keep the last card, rather than reroll
  line: [pass]
  position:
    p1: {play: [Me = red character die 3RD 3RD 3RD 3RD 3RD - (exhausted)], pool: [Me -], hand: [Filler], deck: []}
    p2: {play: [Foe = red character], deck: [], claimed: true, controls: true}
- name: keep the last card, rather than play it
  line: [pass]
  position:
    p1: {play: [Me = red character (exhausted)], resources: 2, hand: [Gun = red upgrade cost 2 die 3RD 3RD 3RD 3RD 2R 2R], deck: []}
    p2: {play: [Foe = red character], deck: [], claimed: true, controls: true}
- name: keep the last card at upkeep
  line: [done]
  position:
    p1: {play: [Me = red character (exhausted)], pool: [1R], hand: [Filler], deck: []}
    p2: {play: [Foe = red character], deck: [], claimed: true, controls: true}
    steps: [p1: pass]
- name: discard their last card, rather than deal damage with the resource
  line: [resolve 1Dc1]
  position:
    p1: {play: [Me = red character (damage 8 exhausted)], pool: [1Dc1, 4RD1], resources: 1}
    p2: {play: [Foe = red character die 5MD 5MD 5MD 5MD 5MD 5MD (exhausted)], hand: [Filler], deck: [], claimed: true, controls: true}

# Claim at the right time.
- name: claim when nothing is left, to strike first next round
  line: [claim]
  position:
    p1: {play: [Me = red character die 3RD 3RD 3RD 3RD 3RD 3RD (damage 8 exhausted)]}
    p2: {play: [Foe = red character die 3MD 3MD 3MD 3MD 3MD 3MD (damage 8 exhausted)], controls: true}
- name: leave a good die in the pool, to strike first next round
  line: [claim]
  position:
    p1: {play: [Me = red character die 3RD 3RD 3RD 3RD 3RD 3RD (damage 8 exhausted)], pool: [3R]}
    p2: {play: [Foe = red character die 3MD 3MD 3MD 3MD 3MD 3MD (damage 8 exhausted)], controls: true}
- name: claim when both are out of cards
  line: [claim]
  position:
    p1: {play: [Me = red character (exhausted)], pool: [3RD], deck: []}
    p2: {play: [Foe = red character], deck: [], controls: true}
- name: the claim ability deals the last point
  line: [claim]
  position:
    p1: {play: [Me = red character die 3RD 3RD 3RD 3RD 3RD 3RD (damage 8)], pool: [2R]}
    p2: {play: [Foe = red character (damage 9)], pool: [4MD], battlefield: "Pit = battlefield; claim: deal 1 to one of opponent.characters"}
