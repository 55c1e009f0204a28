# The worked examples in the rules of the three references. Those on building a
# team and a deck are in decks/rulings_test.go.

- name: an elite Anakin flips into a Vader with two dice, and keeps all that was on him
  source: arh part 1, Double-sided cards
  p1: {play: ["Anakin = 13001A (elite damage 2 shields 2)", Hunker Down (on Anakin)]}
  p2: {play: [Weak = character (damage 8), Other = character, Hex = downgrade cost 0 (on Anakin)]}
  steps:
    - p1: [activate Anakin, pick Weak]
  expect:
    Anakin: exhausted, dice 2, damage 2, shields 1, health 15, titled Darth Vader
    Hunker Down: on Anakin
    Hex: on Anakin
    p1: {pool: []}

- name: a modifier adds to a plain side of its symbol
  source: arh, ffg-launch and ffg-revised part 2, Modifier
  p1: {pool: [1RD, +2RD]}
  steps:
    - p1: [resolve 1RD, pick +2RD, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {pool: []}}

- name: a modifier is stranded once the plain side is spent
  source: arh, ffg-launch and ffg-revised part 2, Modifier
  p1: {pool: [1RD, +2RD]}
  steps:
    - p1: [resolve 1RD, done, pick Pawn2]
    - p2: pass
    - expect: {Pawn2: damage 1, p1: {pool: [+2RD]}}
    - lacks: [resolve +2RD]

- name: a side of Lure of Power without a symbol modifies another die
  source: arh part 2, Symbol; part 7, Inherent dice abilities
  p1: {play: [Hero = character, Lure of Power (on Hero)], pool: [1R, Lure of Power +2*]}
  steps:
    - offers: [pass, claim, activate Hero, resolve 1R]
    - p1: [resolve 1R, pick Lure of Power +2*]
  expect: {p1: {resources: 3, pool: []}}

- name: Rebel War Room waives the cost of Han's best side
  source: arh, ffg-launch and ffg-revised part 4, Selecting a battlefield
  p1: {play: [Leia Organa (elite), Han = 01046], pool: [Han 3RD1], battlefield: Rebel War Room}
  steps:
    - p1: [claim, ability Rebel War Room, pick Pawn2]
    - expect: {Pawn2: damage 3}
    - offers: [pass, activate Pawn2]

- name: Jango answers the first of Rey's two extra actions before she takes the second
  source: arh part 5, Extra actions
  p1: {play: [Rey], hand: [Holdout Blaster], resources: 2}
  p2: {play: [Jango Fett]}
  luck: [Jango Fett 1MD]
  steps:
    - p1: [play Holdout Blaster, activate Rey]
    - p2: "yes"
  expect: {Jango Fett: exhausted, p2: {pool: [Jango Fett 1MD]}, next: p1 extra}

- name: using Veers with none of his dice in the pool is no way to prolong the round
  source: arh part 5, Passing, example 1
  p1: {play: [General Veers]}
  steps:
    - offers: [pass, claim, activate General Veers]

- name: exhausting an empty Backup Muscle is not a pass
  source: arh part 5, Passing, example 2; arh FAQ, stalling
  passes: 1
  p1: {play: [Hero = character, Backup Muscle]}
  steps:
    - p1: use Backup Muscle
  expect: {Backup Muscle: exhausted, round: 1, next: p2}

- name: Deflect's damage is not ranged
  source: arh part 6, Damage
  p1: {play: [Jedi = blue character], hand: [Deflect], resources: 1}
  p2: {play: ["Foe = character health 10; after self is damaged if symbol == ranged: gain 1 resource"], pool: [3RD]}
  steps:
    - p1: [play Deflect, pick Foe]
  expect: {Foe: damage 2, p2: {resources: 0, pool: []}}

- name: the F-11D Rifle's damage must go one to each of two characters at their last health
  source: arh part 6, Damage
  p1: {play: [Hero = character, F-11D Rifle (on Hero)], pool: [F-11D Rifle Sp]}
  p2: {play: [A = character (damage 9), B = character (damage 9)]}
  steps:
    - p1: resolve F-11D Rifle Sp
  expect: {winner: p1, ending: defeat}

- name: a shield lets one character take both of the F-11D Rifle's damage
  source: arh part 6, Damage
  p1: {play: [Hero = character, F-11D Rifle (on Hero)], pool: [F-11D Rifle Sp]}
  p2: {play: ["A = character (damage 9 shields 1)", B = character (damage 9)]}
  steps:
    - p1: resolve F-11D Rifle Sp
    - p2: 2 to A
  expect: {A: defeated, B: "damage 9, not defeated"}

- name: in the revised edition the F-11D Rifle's damage may be heaped on a dying character
  source: ffg-revised part 6, Defeated characters
  rules: ffg-revised
  p1: {play: [Hero = character, F-11D Rifle (on Hero)], pool: [F-11D Rifle Sp]}
  p2: {play: [A = character (damage 9), B = character (damage 9)]}
  steps:
    - p1: resolve F-11D Rifle Sp
    - p2: 2 to A
  expect: {A: defeated, B: "damage 9, not defeated"}

- name: Finn's ability in play lets him carry a weapon meant for another colour
  source: arh, ffg-launch and ffg-revised part 7, Abilities
  p1: {play: [Finn], hand: [Luke Skywalker's Lightsaber], resources: 3}
  steps:
    - p1: play Luke Skywalker's Lightsaber
  expect: {Luke Skywalker's Lightsaber: on Finn}

- name: a die's damage lands at once when nothing is queued
  source: arh part 7, Queue, example 1
  p1: {pool: [2MD]}
  steps:
    - p1: [resolve 2MD, pick Pawn2]
  expect: {Pawn2: damage 2, next: p2}

- name: a wounded Chewbacca raises his die in the middle of Reap the Reward
  source: arh part 7, Queue, example 2
  p1: {play: [Chewie = 09088 (damage 6)], pool: [Chewie 2MD1], hand: [Reap the Reward], resources: 3}
  steps:
    - p1: [play Reap the Reward, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {resources: 3}}

- name: Underworld Connections does nothing when played, and then costs an action to use
  source: arh, ffg-launch and ffg-revised part 7, Action abilities; their FAQs, a support with an action
  p1: {hand: [Underworld Connections], resources: 2}
  steps:
    - p1: play Underworld Connections
    - expect: {Underworld Connections: ready, p1: {resources: 0}}
    - p2: pass
    - p1: use Underworld Connections
  expect: {Underworld Connections: exhausted, p1: {resources: 1}, next: p2}

- name: Personal Escort grants Guardian, which acts after the roll
  source: arh part 7, Ongoing abilities and Guardian
  p1: {play: [Rey, Personal Escort (on Rey)]}
  p2: {pool: [2RD]}
  steps:
    - p1: activate Rey
    - expect: {p1: {pool: 1}}
    - p1: pick 2RD
  expect: {Rey: damage 2, p2: {pool: []}}

- name: Personal Escort grants Guardian, which acts before the roll in the launch edition
  source: ffg-launch and ffg-revised part 7, Ongoing abilities and Guardian
  rules: ffg-launch
  p1: {play: [Rey, Personal Escort (on Rey)]}
  p2: {pool: [2RD]}
  steps:
    - p1: activate Rey
    - expect: {p1: {pool: 0}}
    - p1: pick 2RD
  expect: {Rey: damage 2, p1: {pool: 1}, p2: {pool: []}}

- name: Qui-Gon trades a shield for damage before the new one arrives, even at his limit
  source: arh, ffg-launch and ffg-revised part 7, Trigger condition; arh clarifications, Qui-Gon Jinn
  p1: {play: [Qui-Gon Jinn (shields 3)], pool: [1Sh]}
  steps:
    - p1: [resolve 1Sh, pick Qui-Gon Jinn, "yes", pick Pawn2]
  expect: {Qui-Gon Jinn: shields 3, Pawn2: damage 1}

- name: One With The Force outlives its character as a support, and its die goes back to it
  source: arh, ffg-launch and ffg-revised part 7, Before abilities; arh clarifications, One With The Force
  p1: {pool: [2MD]}
  p2:
    play: [Jedi = blue character (damage 9), Other = character, One With The Force (on Jedi)]
    pool: [One With The Force 3RD]
  steps:
    - p1: [resolve 2MD, pick Jedi]
    - expect: {Jedi: defeated, One With The Force: "support, not upgrade, dice 1", p2: {pool: []}}
    - has: [activate One With The Force]

- name: Comlink is paid for and attached before it rerolls
  source: arh, ffg-launch and ffg-revised part 7, After abilities
  p1: {hand: [Comlink], resources: 2}
  p2: {pool: [2RD]}
  luck: [1Sh]
  steps:
    - p1: play Comlink
    - expect: {Comlink: on Pawn1, p1: {resources: 0}}
    - p1: [option 2, pick 2RD]
  expect: {p2: {pool: [1Sh]}}

- name: the battlefield's controller puts Jango's trigger ahead of the Tusken Raider's
  source: arh and ffg-revised part 7, Simultaneous abilities
  p1: {play: [Tusken Raider], hand: [Dodge]}
  p2: {play: [Jango Fett], controls: true}
  luck: [Tusken Raider 1MD]
  steps:
    - p1: activate Tusken Raider
    - p2: [pick p2, "yes"]
    - p1: ["yes", pick Jango Fett]
  expect: {Jango Fett: "exhausted, damage 1", p1: {hand: []}}

- name: the battlefield's controller puts the Tusken Raider's trigger ahead of Jango's
  source: arh and ffg-revised part 7, Simultaneous abilities
  p1: {play: [Tusken Raider], hand: [Dodge], controls: true}
  p2: {play: [Jango Fett (damage 9), Other = character]}
  luck: [Tusken Raider 1MD]
  steps:
    - p1: [activate Tusken Raider, pick p1, "yes", pick Jango Fett]
  expect: {Jango Fett: defeated, p2: {pool: []}, next: p2}

- name: in the launch edition the battlefield's controller also puts Jango's trigger first
  source: ffg-launch part 7, Simultaneous abilities
  rules: ffg-launch
  p1: {play: [Tusken Raider], hand: [Dodge]}
  p2: {play: [Jango Fett], controls: true}
  luck: [Tusken Raider 1MD]
  steps:
    - p1: activate Tusken Raider
    - p2: [pick p2, "yes"]
    - p1: ["yes", pick Jango Fett]
  expect: {Jango Fett: "exhausted, damage 1"}

- name: Crime Lord's victim lives until the round ends
  source: arh, ffg-launch and ffg-revised part 7, Delayed effects
  p1: {play: [Boss = yellow character, Crime Lord (on Boss)], pool: [Crime Lord Sp], resources: 5}
  p2: {play: [Mark = character, Other = character]}
  steps:
    - p1: [resolve Crime Lord Sp, pick Mark]
    - expect: {Mark: not defeated, p1: {resources: 0}}
    - p2: pass
    - p1: pass
  expect: {Mark: defeated, round: 2}

- name: a character saved by Second Chance was never defeated, so Bala-Tik stays exhausted
  source: arh, ffg-launch and ffg-revised part 7, Replacement effects
  p1: {play: [Bala-Tik (exhausted)], pool: [1MD]}
  p2: {play: [Rogue = yellow character (damage 9), Second Chance (on Rogue)]}
  steps:
    - p1: [resolve 1MD, pick Rogue]
  expect: {Rogue: damage 5, Second Chance: in discard, Bala-Tik: exhausted, next: p2}

- name: Second Chance is faster than Grievous, who steals nothing
  source: arh part 7, Replacement effects
  p1: {play: [General Grievous], pool: [1MD]}
  p2: {play: [Rogue = yellow character (damage 9), Second Chance (on Rogue), Jetpack (on Rogue)]}
  steps:
    - p1: [resolve 1MD, pick Rogue]
  expect: {Rogue: damage 5, Jetpack: on Rogue, next: p2}

- name: Scavenge recovers nothing when the deck is too short
  source: arh, ffg-launch and ffg-revised part 7, "Then" effects
  p1: {hand: [Scavenge], deck: [Jetpack, Comlink]}
  steps:
    - p1: play Scavenge
  expect: {p1: {hand: [], deck: [], discard: 3}, next: p2}

- name: Scavenge recovers a card when the deck is just long enough
  source: arh, ffg-launch and ffg-revised part 7, "Then" effects
  p1: {hand: [Scavenge], deck: [Jetpack, Dodge, Block]}
  steps:
    - p1: [play Scavenge, "yes"]
  expect: {p1: {hand: [Jetpack]}}

- name: a two and a one have a combined value of three
  source: ffg-launch and ffg-revised part 8, Combined value
  p1: {play: [Jedi = blue character], hand: [Destiny = 02101, Lightsaber, Mind Probe], pool: [blue 2RD, blue 1RD]}
  steps:
    - p1: [play Destiny, pick 2RD, pick 1RD]
  expect: {Lightsaber: on Jedi, Mind Probe: in hand}

- name: the discount of It Binds All Things is gone once the upgrade is in play
  source: arh, ffg-launch and ffg-revised part 8, Decreases
  p1: {play: [Jedi = blue character, It Binds All Things], hand: [Lightsaber], resources: 2}
  p2: {hand: [Confiscation], resources: 4}
  steps:
    - p1: play Lightsaber
    - expect: {Lightsaber: on Jedi, p1: {resources: 0}}
    - p2: play Confiscation
  expect: {Lightsaber: in hand, p2: {resources: 1}}

- name: Emperor's Favor raises the hand size in every upkeep
  source: ffg-launch and ffg-revised part 8, Increases
  p1: {play: [Hero = character, Emperor's Favor]}
  steps:
    - p1: pass
    - p2: pass
    - expect: {p1: {hand: 6}, p2: {hand: 5}}
    - p1: pass
    - p2: pass
    - p1: [pick Filler, done]
    - p2: done
  expect: {p1: {hand: 6, discard: 1}, round: 3}

- name: Probe detects nothing, and leaves a detected card detected
  source: arh part 8, Detected cards
  p1: {hand: [Probe]}
  p2: {hand: [Jetpack (detected), Comlink]}
  steps:
    - p1: play Probe
  expect: {Jetpack: detected, Comlink: not detected}

- name: Use The Force spots neither a defeated character nor an opponent's
  source: arh, ffg-launch and ffg-revised part 8, Spotting
  p1: {play: [Hero = red character], defeated: [Jedi = blue character], hand: [Use The Force], resources: 1}
  p2: {play: [Sith = blue character], pool: [2RD]}
  steps:
    - p1: play Use The Force
  expect: {p1: {resources: 0}, p2: {pool: [2RD]}, next: p2}

- name: Hunker Down stays while shields block all of the melee damage, and goes when some is taken
  source: arh, ffg-launch and ffg-revised part 8, Taking damage; their clarifications, Hunker Down
  p1: {pool: [2MD, 1MD]}
  p2: {play: [Foe = character (shields 2), Hunker Down (on Foe)]}
  steps:
    - p1: [resolve 2MD, pick Foe]
    - expect: {Foe: "damage 0, shields 0", Hunker Down: on Foe}
    - p1: [resolve 1MD, pick Foe]
  expect: {Foe: damage 1, Hunker Down: in discard}

- name: in the launch edition the battlefield's controller may interleave two players' triggers
  source: ffg-launch part 7, Queue and Simultaneous abilities
  rules: ffg-launch
  p1:
    play:
      - Hero = character
      - "Earn = support cost 0; after any card is activated: gain 2 resources"
      - "Bonus = support cost 0; after any card is activated: gain 1 resource"
  p2: {play: [Foe = character, "Tax = support cost 0; after any card is activated: by opponent: lose all resources"]}
  steps:
    - p1: [activate Hero, pick p1, ability Earn, pick p2]
  expect: {p1: {resources: 1}}

- name: Launch Bay's die counts your hand without its card
  source: arh part 7, Inherent dice abilities
  p1:
    play: [Hero = character]
    hand: ["Loan = event cost 0; play: roll a die of you.discard support", 3x Filler]
    discard: [01031]
  luck: [XRD]
  steps:
    - p1: play Loan
    - p2: pass
    - p1: [resolve Launch Bay XRD, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: Imperial Troop Transport's die counts non-unique characters without its card
  source: arh part 7, Inherent dice abilities
  p1:
    play: [2x 01002, Kylo = 01011]
    hand: ["Loan = event cost 0; play: roll a die of you.discard support"]
    discard: [07032]
  luck: [XID]
  steps:
    - p1: play Loan
    - p2: pass
    - p1: [resolve Imperial Troop Transport XID]
  expect: {Pawn2: damage 2}

- name: an X-Wing's die counts only the copies in play, though its own card is not one
  source: arh part 7, Inherent dice abilities
  p1:
    play: [Hero = character, A = 08086, B = 08086]
    hand: ["Loan = event cost 0; play: roll a die of you.discard support"]
    discard: [08086]
  luck: [XID]
  steps:
    - p1: play Loan
    - p2: pass
    - p1: [resolve X-Wing XID]
  expect: {Pawn2: damage 2}

- name: Training Remote's die modifies a blue character's without its card
  source: arh part 7, Inherent dice abilities
  p1:
    play: [Rey]
    hand: ["Loan = event cost 0; play: roll a die of you.discard support"]
    discard: [03035]
    pool: [Rey 1R]
  luck: [+1*]
  steps:
    - p1: play Loan
    - p2: pass
    - p1: [resolve Rey 1R, pick Training Remote +1*]
  expect: {p1: {resources: 2}}

- name: an AT-RT's die modifies a trooper's without its card
  source: arh part 7, Inherent dice abilities
  p1:
    play: [Clone = 05038]
    hand: ["Loan = event cost 0; play: roll a die of you.discard support"]
    discard: [11134]
    pool: [Clone 1R]
  luck: [+2*]
  steps:
    - p1: play Loan
    - p2: pass
    - p1: [resolve Clone 1R, pick AT-RT +2*]
  expect: {p1: {resources: 3}}

- name: Lure of Power's die modifies any other without its card
  source: arh part 7, Inherent dice abilities
  p1:
    play: [Hero = character]
    hand: ["Loan = event cost 0; play: roll a die of you.discard upgrade"]
    discard: [02016]
    pool: [1R]
  luck: [+2*]
  steps:
    - p1: play Loan
    - p2: pass
    - p1: [resolve 1R, pick Lure of Power +2*]
  expect: {p1: {resources: 3}}

- name: an ID9 Seeker Droid's die counts itself without its card
  source: arh part 7, Inherent dice abilities
  p1:
    play: [Hero = character]
    hand: ["Loan = event cost 0; play: roll a die of you.discard upgrade"]
    discard: [03013]
  luck: [XMD]
  steps:
    - p1: play Loan
    - p2: pass
    - p1: [resolve ID9 Seeker Droid XMD, pick Pawn2]
  expect: {Pawn2: damage 1}

- name: two Con Artists on one character each keep their own die
  source: arh part 2, Dice leaving play
  p1:
    play: [Han = 01046, Old = 02060 (damage 2 on Han), New = 02060 (on Han)]
    pool: [Old Sp, New Sp]
  steps:
    - p1: [resolve Old Sp, done]
  expect: {Old: damage 3, New: damage 0, p1: {pool: [New Sp]}, p2: {discard: 3}}

- name: a second form on a character forces one of the two out
  source: arh part 5, Limits
  p1: {play: [Rey, Soresu = 09119 (on Rey)], hand: [Shien = 12114], resources: 4, replaced: true}
  steps:
    - p1: play Shien
    - offers: [pick Soresu, pick Shien]

- name: a mod for vehicle supports cannot go on a vehicle upgrade
  source: arh part 7, Modify
  p1: {play: [Rey, Bike = 05064 (on Rey)], hand: [Cannon = 08152], resources: 1}
  steps:
    - lacks: [play Cannon]
