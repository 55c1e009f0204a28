# The questions that the references answer.
# Others lie beside their cards' scripts, in cards/sets.

- name: both players may field the same unique villain
  source: arh, ffg-launch and ffg-revised FAQ, two decks of one affiliation
  p1: {play: [Mine = 01011], pool: [Mine 1MD]}
  p2: {play: [Theirs = 01011]}
  steps:
    - p1: [resolve Mine 1MD, pick Theirs]
  expect: {Mine: "damage 0, not defeated", Theirs: damage 1, next: p2}

- name: shields block without asking
  source: arh, ffg-launch and ffg-revised FAQ, using shields
  p1: {pool: [3RD]}
  p2: {play: [Foe = character (shields 2)]}
  steps:
    - p1: [resolve 3RD, pick Foe]
  expect: {Foe: "damage 1, shields 0", next: p2}

- name: an upgrade played on an exhausted character is not rolled
  source: arh FAQ, an upgrade on an exhausted character
  p1: {play: [Finn (exhausted)], hand: [Jetpack], resources: 2}
  steps:
    - p1: play Jetpack
    - p2: pass
    - expect: {p1: {pool: []}}
    - offers: [pass, claim]

- name: an upgrade redeploys to a full character, who then discards one
  source: arh FAQ, redeploying past the limit
  p1: {pool: [1MD]}
  p2:
    play: [Dying = character (damage 9), Full = character, Lightsaber (on Dying), Jetpack (on Full), Comlink (on Full), Datapad (on Full)]
  steps:
    - p1: [resolve 1MD, pick Dying]
    - p2: ["yes", pick Datapad]
  expect: {Lightsaber: on Full, Datapad: in discard}

- name: an upgrade redeploys to a full character after the defeat in the launch edition
  source: ffg-launch and ffg-revised FAQ, redeploying past the limit
  rules: ffg-launch
  p1: {pool: [1MD]}
  p2:
    play: [Dying = character (damage 9), Full = character, Lightsaber (on Dying), Jetpack (on Full), Comlink (on Full), Datapad (on Full)]
  steps:
    - p1: [resolve 1MD, pick Dying]
    - expect: {Dying: defeated}
    - p2: ["yes", pick Datapad]
  expect: {Lightsaber: on Full, Datapad: in discard}

- name: melee, ranged and indirect damage take an action each, and the victim places the last
  source: arh, ffg-launch and ffg-revised FAQ, the kinds of damage
  p1: {pool: [1MD, 2RD, 3ID]}
  p2: {play: [A = character, B = character]}
  steps:
    - p1: [resolve 1MD, pick A]
    - p2: pass
    - p1: [resolve 2RD, pick A]
    - p2: pass
    - p1: resolve 3ID
    - p2: 1 to A
  expect: {A: damage 4, B: damage 2}

- name: an exhausted card's special works
  source: arh, ffg-launch and ffg-revised FAQ, specials on exhausted cards
  p1: {play: [Hero = character, First Order TIE Fighter (exhausted)], pool: [First Order TIE Fighter Sp]}
  p2: {play: [Foe = character (shields 2)]}
  steps:
    - p1: resolve First Order TIE Fighter Sp
  expect: {Foe: shields 0}

- name: an exhausted Force Storm cannot do the part of its special that exhausts it
  source: arh, ffg-launch and ffg-revised FAQ, specials on exhausted cards
  p1: {play: [Kylo = 01011, Storm = 09014 (exhausted on Kylo)], pool: [Storm Sp]}
  steps:
    - p1: resolve Storm Sp
  expect: {Storm: resources 0, Pawn2: damage 0}

- name: a hand of seven is kept through the upkeep, and draws nothing
  source: arh, ffg-launch and ffg-revised FAQ, more than five cards
  p1: {hand: [7x Filler]}
  steps:
    - p1: pass
    - p2: pass
    - p1: done
  expect: {p1: {hand: 7, deck: 10}, round: 2}

- name: a gray upgrade pays towards a blue one
  source: arh, ffg-launch and ffg-revised FAQ, replacing across colours
  p1: {play: [Hero = character, Comlink (on Hero)], hand: [Lightsaber], resources: 3}
  steps:
    - p1: [play Lightsaber, pick Comlink]
  expect: {Comlink: in discard, p1: {resources: 2}}

- name: a dearer blue upgrade makes a gray one free, with no change given
  source: arh, ffg-launch and ffg-revised FAQ, replacing across colours and with a cheaper upgrade
  p1: {play: [Hero = character, Lightsaber (on Hero)], hand: [Datapad], resources: 1}
  steps:
    - p1: [play Datapad, pick Lightsaber]
  expect: {Datapad: on Hero, Lightsaber: in discard, p1: {resources: 1}}

- name: some dice of a symbol may be left in the pool
  source: arh, ffg-launch and ffg-revised FAQ, resolving only some dice
  p1: {pool: [1R, 2R]}
  steps:
    - p1: [resolve 2R, done]
  expect: {p1: {resources: 2, pool: [1R]}}

- name: an opponent's copy of a unique card is no obstacle, but your own is
  source: arh, ffg-launch and ffg-revised FAQ, unique cards
  p1: {hand: [2x BB-8], resources: 2}
  p2: {play: [Foe = character, Theirs = 01043]}
  steps:
    - p1: play BB-8
    - p2: pass
    - offers: [pass, claim, activate Pawn1, activate BB-8]

- name: of two copies of a character, only the defeated one's die leaves the pool
  source: arh, ffg-launch and ffg-revised FAQ, several of one character
  p1: {pool: [1MD]}
  p2: {play: [A = 01002 (damage 6), B = 01002], pool: [A 2RD, B 1RD]}
  steps:
    - p1: [resolve 1MD, pick A]
  expect: {p2: {pool: [B 1RD]}}

- name: an upgrade's die is not a character die
  source: arh, ffg-launch and ffg-revised FAQ, character dice
  p1: {play: [Sith = blue character], hand: [Isolation], resources: 1}
  p2: {play: [Rey (elite), Lightsaber (on Rey)], pool: [Rey 1MD, Rey 1R, Lightsaber +2MD]}
  steps:
    - p1: play Isolation
    - offers: [pick Rey 1MD, pick Rey 1R]

- name: a turn is one action, and a round ends with an upkeep
  source: arh, ffg-launch and ffg-revised FAQ, turns and rounds
  p1: {pool: [1R]}
  steps:
    - p1: resolve 1R
    - expect: {round: 1, next: p2}
    - p2: pass
    - p1: pass
  expect: {round: 2, p1: {resources: 3, hand: 5}}

- name: Crime Lord's special works from a die that Ace in the Hole rolled
  source: arh FAQ and clarifications, Ace in the Hole; ffg-launch and ffg-revised part 7, Special abilities, and clarifications
  p1: {hand: [Ace in the Hole, Crime Lord], resources: 5}
  p2: {play: [Mark = character, Other = character]}
  luck: [Sp]
  steps:
    - p1: play Ace in the Hole
    - p2: pass
    - p1: [resolve Crime Lord Sp, pick Mark]
    - p2: pass
    - p1: pass
  expect: {Mark: defeated, round: 2}

- name: Rey's extra action is lost after claiming Imperial Armory
  source: arh and ffg-revised FAQ, Rey and Imperial Armory
  p1: {play: [Rey], hand: [Datapad], battlefield: Imperial Armory}
  p2: {pool: [1R]}
  steps:
    - p1: [claim, ability Imperial Armory]
  expect: {Datapad: on Rey, next: p2}

- name: Poe borrows Black One's special, and no die of it enters the pool
  source: arh and ffg-revised FAQ, Poe Dameron and Black One
  p1: {play: [Poe Dameron], pool: [Poe Dameron Sp], hand: [Black One]}
  steps:
    - p1: [resolve Poe Dameron Sp, side Sp, pick Pawn2]
  expect: {Pawn2: damage 1, p1: {pool: []}, next: p2}

- name: an after ability set off by a before ability waits behind one already queued
  source: arh and ffg-revised FAQ, after abilities off before abilities
  script: |
    card 99001 "Ledger"
      support
      cost 0
      action:
        draw 1
        give 1 shield to you.characters
      after any card is drawn: lose all resources
      before you.characters is shielded: exhaust self
      after self is exhausted: gain 2 resources
  p1: {play: [Hero = character, Ledger], resources: 5}
  steps:
    - p1: use Ledger
  expect: {p1: {resources: 2}, next: p2}

- name: Cunning turns an opponent's Thermal Detonator on them, and discards it
  source: arh and ffg-revised FAQ, Cunning and Thermal Detonator
  p1: {play: [Rogue = yellow character, Cunning (on Rogue)], pool: [Cunning Sp]}
  p2: {play: [A = character, B = character, Thermal Detonator (on A)]}
  steps:
    - p1: resolve Cunning Sp
  expect: {A: damage 3, B: damage 3, Rogue: damage 0, p2: {discard: [Thermal Detonator]}}

- name: Cunning turns an opponent's Infantry Grenades on them, and discards them
  source: arh and ffg-revised FAQ, Cunning and Infantry Grenades
  p1: {play: [Rogue = yellow character, Cunning (on Rogue)], pool: [Cunning Sp]}
  p2: {play: [A = character, B = character, Infantry Grenades (on A)]}
  steps:
    - p1: resolve Cunning Sp
  expect: {A: damage 2, B: damage 2, Rogue: damage 0, p2: {discard: [Infantry Grenades]}}

- name: Cunning gets nothing from an opponent's Sith Holocron
  source: arh and ffg-revised FAQ, Cunning and Sith Holocron
  p1: {play: [Rogue = yellow character, Cunning (on Rogue)], pool: [Cunning Sp], hand: [Force Choke]}
  p2: {play: [Sith = blue character, Sith Holocron (on Sith)]}
  steps:
    - p1: resolve Cunning Sp
  expect: {Sith Holocron: on Sith, p1: {hand: [Force Choke]}, next: p2}

- name: Rebel War Room does not waive what Crime Lord's special asks for
  source: arh FAQ, Crime Lord and Rebel War Room
  p1: {play: [Boss = yellow character, Crime Lord (on Boss)], pool: [Crime Lord Sp], resources: 4, battlefield: Rebel War Room}
  steps:
    - p1: [claim, ability Rebel War Room]
    - p2: pass
  expect: {Pawn2: not defeated, p1: {resources: 6}, round: 2}

- name: Cunning deals Black One's damage and rerolls no die
  source: arh FAQ, Cunning and Black One
  p1: {play: [Rogue = yellow character, Cunning (on Rogue)], pool: [Cunning Sp]}
  p2: {play: [Foe = character, Black One], pool: [Black One 3RD]}
  steps:
    - p1: [resolve Cunning Sp, pick Foe]
  expect: {Foe: damage 1, p1: {pool: []}, p2: {pool: [Black One 3RD]}}

- name: Sith Holocron switches onto a Royal Guard an ability that cannot be played on him
  source: arh FAQ, Sith Holocron and Royal Guard
  p1: {play: [Guard = 02012, Sith Holocron (on Guard)], pool: [Sith Holocron Sp], hand: [Force Choke], resources: 3}
  steps:
    - lacks: [play Force Choke]
    - p1: [resolve Sith Holocron Sp, "no"]
  expect: {Force Choke: on Guard, Sith Holocron: in hand}

- name: Noble Sacrifice with no blue character is not a pass
  source: arh FAQ, stalling
  passes: 1
  p1: {hand: [Noble Sacrifice]}
  steps:
    - p1: play Noble Sacrifice
  expect: {Pawn2: ready, round: 1, next: p2}

- name: rerolling a die to the side that it showed is not a pass
  source: arh FAQ, stalling
  passes: 1
  # A made-up card, so that the reroll is all that happens.
  p1: {play: ["Gambler = character health 10; action: reroll you.pool"], pool: [2RD]}
  luck: [2RD]
  steps:
    - p1: use Gambler
  expect: {round: 1, next: p2}

- name: a readied character's dice stay as they are, and only the others are rolled again
  source: arh FAQ, readying with dice in the pool
  p1:
    play: [Leia Organa, "Rey (elite exhausted)"]
    pool: [Rey +2MD]
    hand: [Leadership]
    resources: 1
  luck: [Rey 1Dc]
  steps:
    - p1: play Leadership
    - expect: {Rey: ready, p1: {pool: [Rey +2MD]}}
    - p2: pass
    - p1: activate Rey
  expect: {p1: {pool: [Rey +2MD, Rey 1Dc]}}

- name: the die defeats Dooku before Ackbar's damage can be put on him
  source: arh FAQ, Count Dooku and Admiral Ackbar
  p1: {play: [Admiral Ackbar], pool: [2RD]}
  p2: {play: [Count Dooku (damage 9), Other = character], hand: [Dodge]}
  steps:
    - p1: [resolve 2RD, pick Count Dooku]
    - p2: "yes"
  expect: {Count Dooku: defeated, Other: damage 2}

- name: Dodge takes only the die of a lone TIE Pilot
  source: arh FAQ, TIE Pilot and Dodge
  p1: {hand: [Dodge], resources: 2}
  p2: {play: [Ace = 02004], pool: [Ace +1RD, 2RD, 3RD]}
  steps:
    - p1: play Dodge
  expect: {p2: {pool: [2RD, 3RD]}}

- name: a falling Obi-Wan plays two Noble Sacrifices and a third card, and one character is exhausted
  source: arh FAQ, Obi-Wan Kenobi and Noble Sacrifice
  p1: {play: [A = character, B = character], pool: [1MD]}
  p2:
    play: [Ben = 02037 (damage 10), Other = character (exhausted)]
    discard: [First = 01118, Second = 01118, It Binds All Things]
  steps:
    - p1: [resolve 1MD, pick Ben]
    - p2: ["yes", pick First, "yes", pick Second, "yes", pick A]
  expect: {Ben: defeated, A: exhausted, B: ready, It Binds All Things: in play, p2: {discard: [First, Second]}, next: p2}

- name: a unique upgrade cannot replace its own copy
  source: arh FAQ, replacing a unique upgrade
  p1: {play: [Rey (exhausted), Old = 01044 (on Rey)], hand: [Rey's Staff], resources: 2}
  steps:
    - offers: [pass, claim]

- name: Endurance cannot fetch a die that Prized Possession holds
  source: arh FAQ, Endurance and Prized Possession
  p1: {hand: [Prized Possession], resources: 4}
  p2: {play: [Rey (exhausted)], pool: [Rey 1MD], hand: [Endurance], resources: 1}
  steps:
    - p1: [play Prized Possession, "yes"]
    - offers: [pass, claim]

- name: Lure's extra action comes before that of the weapon that Sabine Wren plays
  source: arh FAQ, Lure and Sabine Wren
  p1: {hand: [Lure = 05154], pool: [1R], resources: 1}
  p2: {play: [Sabine = 03040], discard: [Holdout Blaster], resources: 2}
  steps:
    - p1: play Lure
    - p2: "yes"
    - expect: {Holdout Blaster: on Sabine, next: p1 extra}
    - p1: resolve 1R
  expect: {next: p2 extra}

- name: a Clone Trooper with Training rerolls one of its two dice
  source: arh FAQ, Clone Trooper and Training
  p1: {play: [Clone = 05038], hand: [Training], resources: 2}
  p2: {controls: true}
  luck: [1RD, 2ID, 1R]
  steps:
    - p1: play Training
    - p2: pass
    - p1: [activate Clone, "yes"]
    - offers: [pick Clone 1RD, pick Clone 2ID]
    - p1: pick Clone 1RD
  expect: {p1: {pool: [Clone 2ID, Clone 1R]}, next: p2}

- name: Finishing Strike resolves Luke's shield side as melee damage
  source: arh FAQ, Luke Skywalker and Finishing Strike
  p1: {play: [Luke = 07056], pool: [Luke 2Sh], hand: [Strike = 08060], resources: 1}
  p2: {play: [Foe = character (damage 7 shields 1), Other = character]}
  steps:
    - p1: [play Strike, pick Foe]
  expect: {Foe: defeated}

- name: Circle of Shelter makes Luke's die a shield, which he makes melee damage
  source: arh FAQ, Luke Skywalker and Circle of Shelter
  p1: {play: [Luke = 07056], pool: [Luke 1R], hand: [Circle of Shelter]}
  steps:
    - p1: [play Circle of Shelter, resolve Luke 1R as melee, pick Pawn2]
  expect: {Pawn2: damage 1, p1: {resources: 0}}

- name: Profiteering waits for Grand Entrance, and resolves the side that Han's die shows by then
  source: arh FAQ, Profiteering and Grand Entrance
  p1: {play: [Han = 01046, Profiteering], hand: [Grand Entrance], resources: 1}
  luck: [Han 1R, Han 2RD]
  steps:
    - p1: [play Grand Entrance, pick Han 1R, done, "yes", pick Pawn2]
  expect: {Pawn2: damage 2, p1: {pool: []}}

- name: Rule of Two hurts Doctor Aphra before she has a deck to draw from
  source: arh FAQ, Rule of Two and Doctor Aphra
  setup: true
  p1: {play: [Aphra = 05020, Rule of Two]}
  steps:
    - expect: {Rule of Two: in aside, Aphra: damage 1, p1: {hand: 5, deck: 5}}
    - has: [done]
