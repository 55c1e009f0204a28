# What the references clarify about the cards of Awakenings.

- name: a player with no resources may answer Abandon All Hope by losing them
  source: arh, ffg-launch and ffg-revised clarifications, Abandon All Hope
  p1: {hand: [Abandon All Hope], resources: 2}
  p2: {hand: [Dodge]}
  steps:
    - p1: play Abandon All Hope
    - p2: option 1
  expect: {p2: {hand: [Dodge]}}

- name: a player with no cards may answer Abandon All Hope by discarding them
  source: arh, ffg-launch and ffg-revised clarifications, Abandon All Hope
  p1: {hand: [Abandon All Hope], resources: 2}
  p2: {resources: 3}
  steps:
    - p1: play Abandon All Hope
    - p2: option 2
  expect: {p2: {resources: 3}}

- name: a die from Ace in the Hole lacks its card's other abilities, so its shields are not split
  source: arh, ffg-launch and ffg-revised clarifications, Ace in the Hole
  p1: {play: [A = character, B = character], hand: [Ace in the Hole, Diplomatic Immunity]}
  luck: [3Sh]
  steps:
    - p1: play Ace in the Hole
    - p2: pass
    - p1: [resolve Diplomatic Immunity 3Sh, pick A]
  expect: {A: shields 3, B: shields 0}

- name: Gang Up's die, rolled by Ace in the Hole, keeps the rule for its X
  source: arh clarifications, Ace in the Hole; part 7, Inherent dice abilities
  p1: {play: [Jabba = 01020, Jango = 01021, Kylo = 01011], hand: [Ace in the Hole, Gang Up]}
  luck: [XID]
  steps:
    - p1: play Ace in the Hole
    - p2: pass
    - p1: resolve Gang Up XID
  expect: {Pawn2: damage 2, Gang Up: in discard}

- name: Boundless Ambition fills the hand and no more
  source: arh, ffg-launch and ffg-revised clarifications, Boundless Ambition
  p1: {hand: [Boundless Ambition, 3x Dodge], resources: 1}
  steps:
    - p1: play Boundless Ambition
  expect: {p1: {hand: 5, deck: 8}}

- name: Boundless Ambition draws nothing into an overfull hand
  source: arh, ffg-launch and ffg-revised clarifications, Boundless Ambition
  p1: {hand: [Boundless Ambition, 6x Dodge], resources: 1}
  steps:
    - p1: play Boundless Ambition
  expect: {p1: {hand: 6, deck: 10}}

- name: Dooku may gain a shield against each die of one action
  source: arh, ffg-launch and ffg-revised clarifications, Count Dooku
  p1: {pool: [1RD, 2RD]}
  p2: {play: [Count Dooku], hand: [2x Dodge]}
  steps:
    - p1: [resolve 1RD, pick Count Dooku]
    - p2: "yes"
    - p1: [resolve 2RD, pick Count Dooku]
    - p2: "yes"
  expect: {Count Dooku: damage 1, p2: {hand: []}}

- name: Dooku gains one shield against a die and its modifier
  source: ffg-launch and ffg-revised clarifications, Count Dooku
  p1: {pool: [1RD, +2RD]}
  p2: {play: [Count Dooku], hand: [2x Dodge]}
  steps:
    - p1: [resolve 1RD, pick +2RD, pick Count Dooku]
    - p2: "yes"
  expect: {Count Dooku: damage 2, p2: {hand: 1}, next: p2}

- name: Crime Lord's contract outlives its bearer
  source: arh, ffg-launch and ffg-revised clarifications, Crime Lord
  p1: {play: [Boss = yellow character (damage 9), Heir = character, Crime Lord (on Boss)], pool: [Crime Lord Sp], resources: 5}
  p2: {play: [Mark = character, Other = character], pool: [1MD]}
  steps:
    - p1: [resolve Crime Lord Sp, pick Mark]
    - p2: [resolve 1MD, pick Boss]
    - p1: pass
    - p2: pass
  expect: {Crime Lord: in discard, Mark: defeated, round: 2}

- name: Crime Lord wins for a player who is out of cards
  source: arh clarifications, Crime Lord
  rules: arh
  p1: {play: [Boss = yellow character, Crime Lord (on Boss)], pool: [Crime Lord Sp], resources: 5, deck: []}
  steps:
    - p1: [resolve Crime Lord Sp, pick Pawn2]
    - p2: pass
    - p1: pass
  expect: {winner: p1, ending: defeat}

- name: in the launch edition running out of cards loses before Crime Lord strikes
  source: ffg-launch clarifications, Crime Lord
  rules: ffg-launch
  p1: {play: [Boss = yellow character, Crime Lord (on Boss)], pool: [Crime Lord Sp], resources: 5, deck: []}
  steps:
    - p1: [resolve Crime Lord Sp, pick Pawn2]
    - p2: pass
    - p1: pass
  expect: {winner: p2, ending: deck_out}

- name: in the revised edition running out of cards loses before Crime Lord strikes
  source: ffg-revised clarifications, Crime Lord
  rules: ffg-revised
  p1: {play: [Boss = yellow character, Crime Lord (on Boss)], pool: [Crime Lord Sp], resources: 5, deck: []}
  steps:
    - p1: [resolve Crime Lord Sp, pick Pawn2]
    - p2: pass
    - p1: pass
  expect: {winner: p2, ending: deck_out}

- name: Daring Escape also removes a blank that it did not reroll
  source: arh, ffg-launch and ffg-revised clarifications, Daring Escape
  p1: {hand: [Daring Escape], resources: 2}
  p2: {pool: [2RD, "-"]}
  luck: [1Sh]
  steps:
    - p1: [play Daring Escape, pick 2RD, done]
  expect: {p2: {pool: [1Sh]}}

- name: Force Training does not offer one option twice
  source: arh clarifications, Force Training
  p1: {play: [Jedi = blue character, Force Training (on Jedi)], pool: [Force Training Sp]}
  steps:
    - p1: [resolve Force Training Sp, option 2]
    - offers: [option 1, option 3]

- name: Grievous takes an upgrade before it can redeploy
  source: arh clarifications, General Grievous
  rules: arh
  p1: {play: [General Grievous], pool: [1MD]}
  p2: {play: [Dying = character (damage 9), Other = character, Lightsaber (on Dying)]}
  steps:
    - p1: [resolve 1MD, pick Dying, "yes"]
  expect: {Lightsaber: "controller p1, on General Grievous", next: p2}

- name: Grievous takes an upgrade before it can redeploy, in the launch edition too
  source: ffg-launch and ffg-revised clarifications, General Grievous
  rules: ffg-launch
  p1: {play: [General Grievous], pool: [1MD]}
  p2: {play: [Dying = character (damage 9), Other = character, Lightsaber (on Dying)]}
  steps:
    - p1: [resolve 1MD, pick Dying, "yes"]
  expect: {Lightsaber: "controller p1, on General Grievous", next: p2}

- name: Imperial Armory is done before the upgrade that it played draws a card
  source: ffg-launch clarifications, Imperial Armory
  rules: ffg-launch
  p1: {play: [Officer = red character], hand: [Promotion], deck: [Datapad, Dodge], battlefield: Imperial Armory}
  p2: {pool: [1R]}
  steps:
    - p1: [claim, ability Imperial Armory, "yes"]
  expect: {Promotion: on Officer, p1: {hand: [Datapad]}, next: p2}

- name: Let The Wookiee Win may be answered with damage when nobody is exhausted
  source: arh, ffg-launch and ffg-revised clarifications, Let The Wookiee Win
  p1: {hand: [Let The Wookiee Win], resources: 1}
  p2: {pool: [1RD, 2RD]}
  steps:
    - p1: play Let The Wookiee Win
    - p2: option 1
  expect: {Pawn2: damage 0, p2: {pool: 2}}

- name: Let The Wookiee Win may be answered with dice when there is only one
  source: arh, ffg-launch and ffg-revised clarifications, Let The Wookiee Win
  p1: {hand: [Let The Wookiee Win], resources: 1}
  p2: {play: [Foe = character (exhausted)], pool: [1RD]}
  steps:
    - p1: play Let The Wookiee Win
    - p2: option 2
  expect: {Foe: damage 0, p2: {pool: []}}

- name: a Nightsister rerolls a die with her last health
  source: arh, ffg-launch and ffg-revised clarifications, Nightsister
  p1: {play: [Nightsister (damage 6), Other = character]}
  p2: {pool: [2RD]}
  luck: [1Sh]
  steps:
    - p1: use Nightsister
  expect: {Nightsister: defeated, p2: {pool: [1Sh]}}

- name: a Padawan gives no discount on a weapon that replaces its only upgrade
  source: arh, ffg-launch and ffg-revised clarifications, Padawan
  p1: {play: [Padawan, Datapad (on Padawan)], hand: [Lightsaber], resources: 3}
  steps:
    - p1: [play Lightsaber, pick Datapad]
  expect: {Lightsaber: on Padawan, p1: {resources: 1}}

- name: the special that Poe borrows is over before he may play the vehicle
  source: arh, ffg-launch and ffg-revised clarifications, Poe Dameron
  p1: {play: [Poe Dameron], pool: [Poe Dameron Sp], hand: [Black One], resources: 4}
  steps:
    - p1: [resolve Poe Dameron Sp, side Sp, pick Pawn2]
    - expect: {Pawn2: damage 1, Black One: in discard}
    - p1: "yes"
  expect: {Black One: in play, p1: {resources: 0, pool: []}}

- name: Retreat ends the phase after the opponent's action, and the battlefield stays put
  source: arh, ffg-launch and ffg-revised clarifications, Retreat
  p1: {hand: [Retreat], resources: 2}
  p2: {pool: [2RD], battlefield: Echo Base}
  steps:
    - p1: play Retreat
    - p2: [resolve 2RD, pick Pawn1]
  expect: {Pawn1: damage 2, round: 2, battlefield: p2}

- name: Retreat ends the phase when the opponent declines to act
  source: arh clarifications, Retreat
  p1: {hand: [Retreat], resources: 2, pool: [1R]}
  p2: {pool: [2RD]}
  steps:
    - p1: play Retreat
    - p2: pass
  expect: {round: 2, p1: {resources: 2}}

- name: an Ambush upgrade on Rey is worth two extra actions
  source: arh, ffg-launch and ffg-revised clarifications, Rey
  p1: {play: [Rey], hand: [Holdout Blaster], resources: 2, pool: [1R, 2MD]}
  steps:
    - p1: [play Holdout Blaster, resolve 1R, resolve 2MD, pick Pawn2]
  expect: {Pawn2: damage 2, p1: {resources: 1}, next: p2}

- name: only one of two Second Chances is used
  source: arh clarifications, Second Chance
  p1: {pool: [1MD]}
  p2: {play: [Rogue = yellow character (damage 9), A = 01137 (on Rogue), B = 01137 (on Rogue)]}
  steps:
    - p1: [resolve 1MD, pick Rogue]
    - p2: ability A
  expect: {Rogue: damage 5, A: in discard, B: on Rogue}

- name: Second Chance heals from the character's health, however great the blow
  source: arh clarifications, Second Chance
  p1: {pool: [5MD]}
  p2: {play: [Rogue = yellow character (damage 9), Second Chance (on Rogue)]}
  steps:
    - p1: [resolve 5MD, pick Rogue]
  expect: {Rogue: damage 5}

- name: Sith Holocron puts an ability for blue characters on a red one, at no cost
  source: arh, ffg-launch and ffg-revised clarifications, Sith Holocron
  p1: {play: [Trooper = red character, Sith Holocron (on Trooper)], pool: [Sith Holocron Sp], hand: [Mind Probe], resources: 4}
  steps:
    - p1: [resolve Sith Holocron Sp, "no"]
  expect: {Mind Probe: on Trooper, p1: {resources: 4, hand: [Sith Holocron]}}

- name: Surgical Strike with no dice removed spares even a support that costs nothing
  source: arh clarifications, Surgical Strike
  p1: {hand: [Surgical Strike], resources: 1, pool: [red 2RD]}
  p2: {play: [Foe = character, Drudge Work]}
  steps:
    - p1: [play Surgical Strike, done]
  expect: {Drudge Work: in play, next: p2}
