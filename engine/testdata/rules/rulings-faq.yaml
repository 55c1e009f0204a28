# The questions that the references answer. A made-up card stands in for one
# that has no script yet, which the source then names.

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

- name: a special that must exhaust its card fails when the card is exhausted already
  source: arh, ffg-launch and ffg-revised FAQ, specials on exhausted cards
  script: |
    card 99001 "Rig"
      support
      cost 1 die Sp 1R 1R - - -
      special:
        pay exhaust self
        gain 2 resources
  p1:
    play: [Hero = character, Rig (exhausted)]
    pool: [Rig Sp]
  steps:
    - p1: resolve Rig Sp
  expect: {p1: {resources: 0, pool: []}}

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

- name: Sith Holocron switches an ability onto a character that none can be played on
  source: arh FAQ, Sith Holocron and Royal Guard
  p1: {play: [Ochi = 21004, Sith Holocron (on Ochi)], pool: [Sith Holocron Sp], hand: [Force Choke]}
  steps:
    - p1: resolve Sith Holocron Sp
  expect: {Force Choke: on Ochi, Sith Holocron: in hand}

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

- name: healing in a before ability does not avert a defeat
  source: arh FAQ, Obi-Wan Kenobi and Rejuvenate
  p1: {pool: [1MD]}
  p2:
    play: ["Ben = blue character health 10; before self is defeated: play one of you.hand for free (damage 9)", Other = character]
    hand: [Field Medic]
  steps:
    - p1: [resolve 1MD, pick Ben]
    - p2: pick Ben
  expect: {Ben: defeated, Field Medic: in discard}

- name: Dodge takes only the die that protects the others
  source: arh FAQ, TIE Pilot and Dodge
  p1: {hand: [Dodge], resources: 2}
  p2:
    play: ["Ace = character health 10 die 1RD 2RD 1R - - -; ongoing: (you.pool showing ranged) - self.dice cannot be removed if self.pool"]
    pool: [Ace 1RD, 2RD, 3RD]
  steps:
    - p1: play Dodge
  expect: {p2: {pool: [2RD, 3RD]}}

- name: Dodge takes nothing when two dice protect each other
  source: arh FAQ, TIE Pilot and Dodge
  script: |
    card 99001 "Ace"
      character
      health 7  points 7  die 1RD 2RD 1R - - -
      ongoing:
        (you.pool showing ranged) - self.dice cannot be removed if self.pool
  p1: {hand: [Dodge], resources: 2}
  p2: {play: [A = Ace, B = Ace], pool: [A 1RD, B 2RD, 3RD]}
  steps:
    - p1: play Dodge
  expect: {p2: {pool: 3}}

- name: a trigger on the roll and one on the activation are simultaneous, so the die can be spent first
  source: arh FAQ, Blackmail and Fast Hands
  p1:
    play:
      - Rogue = yellow character
      - "Threat = upgrade cost 1 die 2R 2R 2R 2R 2R 2R; after self.dice is rolled: remove that (on Rogue)"
      - "Hands = upgrade cost 1; after host is activated: resolve one of host.upgrades.pool (on Rogue)"
  steps:
    - p1: activate Rogue
    - offers: [ability Threat, ability Hands]
    - p1: ability Hands
  expect: {p1: {resources: 2}}

- name: a reroll triggered in the middle of an ability comes too late for it to resolve the die
  source: arh FAQ, FN-2199 and Z6 Riot Control Baton
  script: |
    card 99001 "Nines"
      character
      health 11  points 10
      after any card weapon is played by you on self:
        fresh = roll that.dice
        may resolve fresh
    card 99002 "Baton"
      upgrade weapon
      cost 0  die 2MD 2MD 1R 1R - -
      after self.dice is rolled if not rerolled:
        may reroll that
  p1: {play: [Nines], hand: [Baton]}
  luck: [Baton -, Baton 2MD]
  steps:
    - p1: [play Baton, "yes"]
  expect: {p1: {pool: [Baton 2MD]}, Pawn2: damage 0, next: p2}

- name: a die resolved in the middle of an ability is no longer there for its own trigger to reroll
  source: arh FAQ, FN-2199 and Z6 Riot Control Baton; arh clarifications, FN-2199
  script: |
    card 99001 "Nines"
      character
      health 11  points 10
      after any card weapon is played by you on self:
        fresh = roll that.dice
        may resolve fresh
    card 99002 "Baton"
      upgrade weapon
      cost 0  die 2MD 2MD 1R 1R - -
      after self.dice is rolled if not rerolled:
        may reroll that
  p1: {play: [Nines], hand: [Baton]}
  luck: [Baton 1R]
  steps:
    - p1: [play Baton, "yes"]
  expect: {p1: {pool: [], resources: 1}, next: p2}

- name: of two Noble Sacrifices nested in one character's defeat, only one exhausts a character
  source: arh FAQ, Obi-Wan Kenobi and Noble Sacrifice
  p1: {play: [A = character, B = character], pool: [1MD]}
  p2:
    play: ["Ben = blue character health 10; before self is defeated: play one of you.hand blue for free (damage 9)", Other = character (exhausted)]
    hand: [2x Noble Sacrifice]
  steps:
    - p1: [resolve 1MD, pick Ben]
    - p2: pick A
    - expect: {Ben: defeated, A: exhausted, B: ready, p2: {discard: 2}}
    - offers: [pass, claim]

- name: a last card discarded by Smuggling was not played
  source: arh FAQ, Outer Rim Smuggler and Smuggling
  p1:
    play: ["Runner = yellow character health 10; after any card is played by you if was-last: gain 1 resource"]
    hand: [Smuggling, Dodge]
  steps:
    - p1: play Smuggling
  expect: {p1: {resources: 1, hand: []}}

- name: an ability for resolving your own die is silent when an opponent resolves it
  source: arh FAQ, Palpatine and Anger
  p1: {hand: ["Wrath = event cost 0; play: resolve one of opponent.pool"]}
  p2:
    play: ["Sheev = character health 10 die 2R 1R 1MD 1RD 1F -; after self.dice is resolved by you: deal 2 to opponent.characters"]
    pool: [Sheev 2R]
  steps:
    - p1: play Wrath
  expect: {Pawn1: damage 0, Sheev: damage 0, p1: {resources: 2}, p2: {resources: 0, pool: []}}

- name: a card played by a claim ability misses that claim
  source: arh FAQ, Docking Bay and Outmaneuver
  p1:
    hand: ["Ploy = support cost 0; after any card is claimed by you: gain 1 resource"]
    battlefield: "Dock = gray battlefield; claim: play one of you.hand support"
  p2: {pool: [1R]}
  steps:
    - p1: [claim, ability Dock]
  expect: {Ploy: in play, p1: {resources: 0}}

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

- name: a borrowed claim ability moves damage onto the battlefield that is set aside
  source: arh FAQ, Ascension Gun and Main Plaza
  p1:
    play: ["Climber = character health 10; action: use the claim of one of players.aside battlefield (damage 2)"]
    aside: ["Plaza = gray battlefield; claim: move 1 damage from one of you.characters to self"]
  steps:
    - p1: [use Climber, ability Plaza]
  expect: {Climber: damage 1, Plaza: damage 1}

- name: extra actions of two players are taken in the order of their making
  source: arh FAQ, Lure and Sabine Wren
  script: |
    card 99001 "Bait"
      event
      cost 0
      play:
        gain 1 action
        by opponent: activate one of opponent.characters
  p1: {hand: [Bait], pool: [1R]}
  p2:
    play: ["Wren = character health 10; before self is activated: play one of you.discard weapon on self"]
    discard: [Holdout Blaster]
    resources: 2
  steps:
    - p1: play Bait
    - expect: {Holdout Blaster: on Wren, next: p1 extra}
    - p1: resolve 1R
  expect: {next: p2 extra}

- name: zero is even
  source: arh FAQ, odd and even
  script: |
    card 99001 "Parity"
      event
      cost 0
      play:
        if you.resources / 2 * 2 == you.resources: draw 1
  p1: {hand: [Parity]}
  steps:
    - p1: play Parity
  expect: {p1: {hand: 1}}

- name: a power action used to no effect is not a pass
  source: arh FAQ, power actions (Slave I)
  passes: 1
  p1: {play: [Ahsoka = 24044]}
  steps:
    - p1: [use Ahsoka, option 1]
    - expect: {round: 1}
    - p2: pass
    - offers: [pass, claim, activate Ahsoka]

- name: a Clone Trooper with two dice rerolls only one
  source: arh FAQ, Clone Trooper and Training
  p1: {play: [Clone = 05038 (dice 2)]}
  p2: {controls: true}
  luck: [1RD, 2ID, 1R]
  steps:
    - p1: [activate Clone, "yes", pick Clone 1RD]
  expect: {p1: {pool: [Clone 2ID, Clone 1R]}, next: p2}

- name: a die that can resolve as melee serves an event that resolves melee dice
  source: arh FAQ, Luke Skywalker and Ataru Strike
  p1: {play: [Ben = 22045], pool: [Ben 2Dc], hand: [Twin Strike]}
  p2: {play: [Foe = character (shields 1)], hand: [Dodge]}
  steps:
    - p1: [play Twin Strike, resolve Ben 2Dc as melee, pick Foe]
  expect: {Foe: "damage 2, shields 1", p2: {hand: 1}}

- name: a die that can resolve as melee is not removed as one
  source: arh FAQ, Luke Skywalker and Ataru Strike
  p1: {hand: [Block], resources: 2}
  p2: {play: [Ben = 22045], pool: [Ben 2Dc]}
  steps:
    - p1: play Block
  expect: {p2: {pool: [Ben 2Dc]}}

- name: a die that an event resolves as shields may then be resolved as melee
  source: arh FAQ, Luke Skywalker and Circle of Shelter
  p1:
    play: ["Luke = character health 10 die 2R 1MD 1Sh 1F 1R -; ongoing: self.dice showing shield can resolve as melee"]
    pool: [Luke 2R]
    hand: ["Shelter = event cost 0; play: resolve one of you.pool as shield"]
  steps:
    - p1: [play Shelter, resolve Luke 2R as melee, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: a trigger on a roll waits for the event, and resolves the side that the die shows by then
  source: arh FAQ, Profiteering and Grand Entrance
  script: |
    card 99001 "Entrance"
      event
      cost 0
      play:
        activate you.characters
        reroll you.pool
  p1:
    play: [Han = 01046, "Profit = support cost 0; after you.dice is rolled if that showing resource: resolve that"]
    hand: [Entrance]
  luck: [Han 1R, Han 2RD]
  steps:
    - p1: [play Entrance, pick Pawn2]
  expect: {Pawn2: damage 2, p1: {resources: 0}}

- name: an upgrade played by an ability is still queued while that ability finishes
  source: arh FAQ, Mace Windu and Knighthood
  script: |
    card 99001 "Mace"
      character
      health 10 points 10
      power action:
        play one of you.hand upgrade on self
        give 1 shield to self jedi
  p1:
    play: [Mace]
    hand: ["Rank = upgrade cost 0; ongoing: host gains jedi"]
  steps:
    - p1: use Mace
  expect: {Mace: "jedi, shields 0"}

- name: there is no deck to draw from at the start of the set-up
  source: arh FAQ, Rule of Two and Doctor Aphra
  setup: true
  p1:
    play:
      - "Doctor = character health 10 die 1R 1R 1R 1R 1R 1R; after self is damaged: draw 1"
      - "Rule = gray plot; before setup: deal 1 indirect to you"
  steps:
    - expect: {Doctor: damage 1, p1: {hand: 5, deck: 5}}
    - has: [done]
