# What the arh reference clarifies about the cards of the sets after Awakenings.
# Others lie beside their cards' scripts, in cards/sets.

- name: Premonitions plays the card under an opponent's copy, and both go to their owner's discard pile
  source: arh clarifications, Premonitions
  p1: {hand: [Premonitions]}
  p2: {aside: [Theirs = 02131, Defensive Stance (under Theirs)]}
  steps:
    - p1: play Premonitions
    - expect: {p1: {sees: []}}
    - p1: [option 2, pick Pawn1]
  expect: {Pawn1: shields 2, p1: {discard: 1}, p2: {discard: [Theirs, Defensive Stance], aside: []}}

- name: a card under Premonitions that cannot be played is discarded
  source: arh clarifications, Premonitions
  p1: {hand: [Premonitions]}
  p2: {aside: [Theirs = 02131, Mind Probe (under Theirs)]}
  steps:
    - p1: [play Premonitions, option 2]
  expect: {p2: {discard: [Theirs, Mind Probe], aside: []}}

- name: Coercion binds nobody who cannot pay
  source: arh clarifications, Coercion
  p1: {play: [Rogue = yellow character], hand: [Coercion], resources: 1}
  p2: {hand: [Dodge], pool: [1R]}
  steps:
    - p1: play Coercion
    - has: [pass, claim, resolve 1R]

- name: Coercion binds nobody who fails the event's restriction
  source: arh clarifications, Coercion
  p1: {play: [Rogue = yellow character], hand: [Coercion], resources: 1}
  p2: {hand: [Dug in], pool: [1R], resources: 1}
  steps:
    - p1: play Coercion
    - has: [pass, claim, resolve 1R]

- name: Coercion forces a useless event, and passing only puts it off
  source: arh clarifications, Coercion
  p1: {play: [Rogue = yellow character], hand: [Coercion], resources: 1, pool: [1R]}
  p2: {hand: [Dodge], pool: [2MD], resources: 2}
  steps:
    - p1: play Coercion
    - offers: [pass, play Dodge]
    - p2: pass
    - p1: resolve 1R
    - offers: [pass, play Dodge]

- name: a MagnaGuard healed after its lethal wound still falls at the end of the round
  source: arh clarifications, MagnaGuard
  p1: {pool: [2MD]}
  p2: {play: [MagnaGuard (damage 7), Other = character], hand: [Field Medic], resources: 1}
  steps:
    - p1: [resolve 2MD, pick MagnaGuard]
    - p2: [play Field Medic, pick MagnaGuard]
    - expect: {MagnaGuard: "damage 6, not defeated"}
    - p1: pass
    - p2: pass
  expect: {MagnaGuard: defeated, round: 2}

- name: a MagnaGuard with no health left can be dealt more, which is lost
  source: arh clarifications, MagnaGuard
  p1: {pool: [1MD, 3MD]}
  p2: {play: [MagnaGuard (damage 7), Other = character]}
  steps:
    - p1: [resolve 1MD, pick MagnaGuard, resolve 3MD, pick MagnaGuard]
  expect: {MagnaGuard: "damage 8, not defeated"}

- name: a MagnaGuard cannot soak up more indirect damage than its health
  source: arh clarifications, MagnaGuard
  p1: {pool: [3ID]}
  p2: {play: [MagnaGuard (damage 7), Other = character]}
  steps:
    - p1: resolve 3ID
    - has: [1 to MagnaGuard]
    - lacks: [2 to MagnaGuard, 3 to MagnaGuard]

- name: two copies of Running Interference bar one turn, and a pass uses it up
  source: arh clarifications, Running Interference
  p1: {play: [Hero = character, A = 03115, B = 03115], pool: [1R, 1MD]}
  p2: {pool: [2RD]}
  steps:
    - p1: [resolve 1R, ability A, "yes", "yes", ability A]
    - has: [pass, activate Pawn2]
    - lacks: [resolve 2RD]
    - p2: pass
    - p1: [resolve 1MD, pick Pawn2]
    - has: [resolve 2RD]

- name: dice that Maz Kanata resolves are no action for Running Interference
  source: arh clarifications, Running Interference
  p1: {play: [Maz = 02045, Running Interference]}
  p2: {pool: [2RD]}
  luck: [Maz 1R]
  steps:
    - p1: [activate Maz, resolve Maz 1R, "yes"]
    - expect: {Running Interference: in aside, p1: {resources: 1}}
    - offers: [pass, claim, resolve 2RD]

- name: Cantina Brawl goes to and fro while cards are discarded
  source: arh clarifications, Cantina Brawl
  p1: {hand: [Cantina Brawl, Dodge], resources: 1}
  p2: {hand: [2x Block]}
  steps:
    - p1: play Cantina Brawl
    - p2: "yes"
    - p1: "yes"
    - p2: "yes"
  expect: {Pawn1: damage 2, Pawn2: damage 2, p1: {hand: []}, p2: {hand: []}}

- name: Hyperspace Jump may choose any of the battlefields that Home Turf Advantage brought
  source: arh clarifications, Home Turf Advantage
  p1: {play: [Hero = character, Home Turf Advantage], hand: [Hyperspace Jump], resources: 3, aside: [Command Center, Jedi Temple]}
  p2: {battlefield: Echo Base}
  steps:
    - p1: [play Hyperspace Jump, "yes"]
    - offers: [pick Command Center, pick Jedi Temple]

- name: L3-37 becomes an upgrade with both dice, and nothing sees a defeat
  source: arh clarifications, L3-37
  p1: {play: [Bala-Tik (exhausted)], pool: [1MD]}
  p2: {play: [Droid = 08091 (elite damage 7), Other = character, Black One]}
  steps:
    - p1: [resolve 1MD, pick Droid]
    - expect: {Droid: "upgrade, not defeated, dice 2, damage 0, on Black One", Bala-Tik: exhausted}
    - p2: activate Black One
  expect: {p2: {pool: 3}}

- name: Stifle must cancel even a trifling event
  source: arh clarifications, Stifle
  p1: {hand: [Take Cover]}
  p2: {play: [Foe = character, Stifle]}
  steps:
    - p1: play Take Cover
  expect: {Stifle: in discard, Take Cover: in discard, Pawn1: shields 0, next: p2}

- name: the damage of Barter With Blood comes from its player, whoever takes it
  source: arh clarifications, Barter With Blood
  p1:
    play: [Hero = character, "Tally = support cost 0; after any card is dealt damage by you: gain amount resources"]
    hand: [Barter With Blood]
    resources: 2
  steps:
    - p1: [play Barter With Blood, number 0]
    - p2: number 3
  expect: {Pawn2: damage 3, p1: {resources: 3}}

- name: the moves under Lightsaber Mastery are no part of the deck, and a hero may use a villain's
  source: arh clarifications, Lightsaber Mastery
  setup: true
  p1: {play: [Luke = 01035, Lightsaber Mastery], aside: [Twin Strike, Pincer Movement]}
  steps:
    - expect: {Twin Strike: under Lightsaber Mastery, Pincer Movement: under Lightsaber Mastery, p1: {hand: 5, deck: 5}}
    - has: [done]

- name: indirect damage reaches a Nightsister Zombie last
  source: arh clarifications, Nightsister Zombie
  p1: {pool: [3ID]}
  p2: {play: [Nightsister Zombie, Witch = character (damage 8)]}
  steps:
    - p1: resolve 3ID
  expect: {Witch: defeated, Nightsister Zombie: damage 1}

- name: a team of only Nightsister Zombies shares indirect damage freely
  source: arh clarifications, Nightsister Zombie
  p1: {pool: [3ID]}
  p2: {play: [A = 11004, B = 11004]}
  steps:
    - p1: resolve 3ID
    - p2: 1 to A
  expect: {A: damage 1, B: damage 2}

- name: the Zombies that leave with Old Daka are not defeated
  source: arh clarifications, Old Daka
  p1: {pool: [1MD]}
  p2: {play: [Old Daka (damage 8), Nightsister Zombie, Other = character]}
  steps:
    - p1: [resolve 1MD, pick Old Daka]
  expect: {Old Daka: defeated, Nightsister Zombie: "in aside, not defeated"}

- name: the Talisman of Resurrection costs the points that an elite character began with
  source: arh clarifications, Talisman of Resurrection
  p1:
    play: [Nightsister, Talisman of Resurrection (on Nightsister)]
    defeated: [Rey (elite)]
    pool: [Talisman of Resurrection Sp]
    resources: 11
  steps:
    - p1: [resolve Talisman of Resurrection Sp, "yes"]
  expect: {Rey: in play, p1: {resources: 1}}

- name: Thrawn heeds play restrictions, and leaves the other cards in their order
  source: arh clarifications, Thrawn
  p1: {play: [Thrawn = 11023], resources: 2}
  p2: {deck: [Jetpack, Dug in, Take Cover, Comlink, Datapad], controls: true}
  steps:
    - p1: [use Thrawn, "yes", pick Thrawn]
  expect: {Thrawn: shields 1, p2: {deck: [Jetpack, Dug in, Comlink, Datapad], discard: [Take Cover]}}

- name: the Pyke Sentinel of Coaxium Heist returns, defeated, to the player who brought it
  source: arh clarifications, Coaxium Heist
  p1: {pool: [1MD]}
  p2: {play: [Foe = character, Pyke Sentinel (owner p1 damage 6)]}
  steps:
    - p1: [resolve 1MD, pick Pyke Sentinel]
  expect: {Pyke Sentinel: defeated, p1: {aside: [Pyke Sentinel]}, p2: {aside: []}}

- name: the controller of Captured may pay themselves to flip it
  source: arh clarifications, Captured
  p1: {play: [Hunter = character, Captured = 13006B (on Prey)], resources: 1}
  p2: {play: [Prey = character]}
  steps:
    - p1: use Captured
  expect: {Captured: "plot, in play, titled Closing In", p1: {resources: 1}, p2: {resources: 0}}

- name: the reverse of Send in the Troopers is chosen as the game begins
  source: arh clarifications, Send in the Troopers
  setup: true
  p1: {play: [Rey, Send in the Troopers]}
  steps:
    - offers: [name Arc Trooper Echo, name Arc Trooper Fives, name Clone Commander Wolffe]

- name: Extort Cooperation takes a character with its upgrades and tokens, less the taker's downgrades
  source: arh clarifications, Extort Cooperation
  p1: {play: [Hero = character, Extort Cooperation (resources 9 on Rey), Refusal (on Rey)]}
  p2: {play: [Rey (damage 2 shields 1), Other = character, Jetpack (on Rey)]}
  steps:
    - p1: use Extort Cooperation
  expect:
    Rey: controller p1, damage 2, shields 1
    Jetpack: controller p1, on Rey
    Refusal: in discard

- name: Kamino Cloning Facility offers the troopers of your side, each with one die
  source: arh clarifications, Kamino Cloning Facility
  p1:
    play: [Rey, Kamino Cloning Facility (resources 11)]
    aside: [First Order Stormtrooper, Rebel Trooper, Clone = 05038]
    resources: 2
  steps:
    - p1: use Kamino Cloning Facility
    - offers: [pick Rebel Trooper, pick Clone]
    - p1: pick Clone
  expect: {Clone: "in play, not elite, dice 1"}

- name: a TIE Striker played by its action is paid for in that round's upkeep only
  source: arh clarifications, TIE Striker
  turn: p2
  p1: {hand: [TIE Striker, Dodge], deck: [20x Filler]}
  p2: {play: [Foe = character, Black One]}
  steps:
    - p2: activate Black One
    - p1: use TIE Striker
    - p2: pass
    - p1: [pass, "yes"]
    - expect: {round: 2, p1: {discard: 5}}
    - p1: pass
    - p2: pass
    - p1: done
    - p2: done
  expect: {TIE Striker: in play, round: 3, p1: {discard: 5}}

- name: a TIE Striker played for its cost owes nothing in the upkeep
  source: arh clarifications, TIE Striker
  p1: {hand: [TIE Striker], resources: 3}
  steps:
    - p1: play TIE Striker
    - p2: pass
    - p1: pass
  expect: {TIE Striker: in play, round: 2, p1: {discard: []}}

- name: a die that C-3PO makes a special is resolved for no value
  source: arh clarifications, C-3PO
  p1:
    play: [Hero = character, Threepio = 02030, Black One, "Tally = support; after you.dice is resolved: gain amount resources"]
    pool: [Threepio 1F, Black One 3RD]
  steps:
    - p1: [use Threepio, name special, pick Pawn2]
  expect: {Pawn2: damage 1, p1: {resources: 0}}

- name: Training does nothing for a character of whom no die exists
  source: arh clarifications, Training
  p1: {play: [Hoth Trooper], hand: [Training], resources: 2}
  steps:
    - p1: play Training
  expect: {Training: on Hoth Trooper, Hoth Trooper: "dice 0, not elite"}

- name: the die that Training adds is a character die
  source: arh clarifications, Training
  p1: {play: [Rebel Trooper], hand: [Training], resources: 2}
  p2: {play: [Sith = blue character], hand: [Isolation], resources: 1}
  luck: [1RD, 1R]
  steps:
    - p1: play Training
    - p2: pass
    - p1: activate Rebel Trooper
    - p2: play Isolation
    - offers: [pick Rebel Trooper 1RD, pick Rebel Trooper 1R]

- name: a player with no resources may answer Hutt Ties by losing one
  source: arh clarifications, Hutt Ties
  p1: {play: [Jabba = 01020, Hutt Ties]}
  p2: {pool: [2RD]}
  steps:
    - p1: use Hutt Ties
    - p2: option 1
  expect: {p2: {pool: [2RD], resources: 0}}

- name: an opponent's event that deals indirect damage draws Doctor Aphra no card
  source: arh clarifications, Doctor Aphra
  p1: {play: [Hero = character (exhausted)], hand: [Strength in Numbers], resources: 2}
  p2: {play: [Aphra = 05020]}
  steps:
    - p1: play Strength in Numbers
  expect: {Aphra: damage 1, p2: {hand: []}, next: p2}

- name: Maul answers an event that removes his die, but not the special of Rey's Staff
  source: arh clarifications, Maul
  p1: {play: [Rey, Rey's Staff (on Rey)], pool: [Rey's Staff Sp, 1R], hand: [Block], resources: 2}
  p2: {play: [Maul = 05002 (elite)], pool: [Maul 2MD, Maul 3MD1]}
  steps:
    - p1: [resolve Rey's Staff Sp, pick Maul 2MD]
    - expect: {p1: {pool: [1R]}, next: p2}
    - p2: pass
    - p1: play Block
    - p2: "yes"
  expect: {p1: {pool: []}, p2: {pool: []}}

- name: a die that leaves with its discarded card is not one that DJ removed
  source: arh clarifications, DJ
  p1: {play: [DJ = 07035], hand: [Surgical Strike], resources: 1, pool: [red 3RD]}
  p2: {play: [Foe = character, Black One], pool: [Black One 2RD]}
  steps:
    - p1: [play Surgical Strike, pick 3RD]
  expect: {Black One: in discard, Foe: damage 0, p2: {pool: []}, next: p2}

- name: Phasma's dice are those of the Stormtrooper of any set, and his own stays on his card
  source: arh clarifications, Captain Phasma and Megablaster Troopers
  p1: {play: [Phasma = 09018, Old = 01002]}
  luck: [2RD1, 1R]
  steps:
    - p1: use Phasma
    - expect: {p1: {pool: 2}}
    - p2: pass
    - p1: activate Old
  expect: {p1: {pool: 3}}

- name: Megablaster Troopers need no Stormtrooper of their own set
  source: arh clarifications, Captain Phasma and Megablaster Troopers
  p1: {play: [Hero = character, Megablaster Troopers], aside: [Old = 01002]}
  steps:
    - p1: activate Megablaster Troopers
  expect: {p1: {pool: 2}}

- name: the controller of Lightsaber Mastery chooses between its moves by name
  source: arh clarifications, Lightsaber Mastery
  p1:
    play: [Luke = 01035, Lightsaber Mastery]
    aside: [Twin Strike (under Lightsaber Mastery), Pincer Movement (under Lightsaber Mastery)]
    resources: 1
  steps:
    - p1: use Lightsaber Mastery
    - offers: [pick Twin Strike, pick Pincer Movement]

- name: Target Acquired puts a Nightsister Zombie first in line for indirect damage
  source: arh clarifications, Nightsister Zombie
  p1: {play: [Hero = character, Target Acquired (on Nightsister Zombie)], pool: [3ID]}
  p2: {play: [Nightsister Zombie (damage 1), Witch = character]}
  steps:
    - p1: resolve 3ID
  expect: {Nightsister Zombie: damage 4, Witch: damage 0}

- name: the Talisman of Resurrection ignores Cody's discount on a Clone Trooper
  source: arh clarifications, Talisman of Resurrection
  p1:
    play: [Nightsister, Cody = 08073, Talisman of Resurrection (on Nightsister)]
    defeated: [Clone = 05038]
    pool: [Talisman of Resurrection Sp]
    resources: 7
  steps:
    - p1: [resolve Talisman of Resurrection Sp, "yes"]
  expect: {Clone: in play, p1: {resources: 1}}

- name: Han Solo's Dice rerolls both of Han's dice until neither is blank
  source: arh clarifications, Han Solo's Dice
  p1: {play: [Han = 01046 (elite), Lucky = 11109 (on Han)]}
  luck: [Han -, Han -, Lucky 1R, Han -, Han 2RD, Han 2Dr]
  steps:
    - p1: [activate Han, ability Lucky, "yes", "yes", "yes", "yes", "yes", "yes"]
  expect: {p1: {pool: [Han 2RD, Han 2Dr, Lucky 1R]}, next: p2}

- name: the action that Trust Your Feelings uses waits behind Palpatine's trigger
  source: arh clarifications, Trust Your Feelings
  p1:
    play: [Palpatine = 02011, Rookie Pilot, Black One, Destroy the Death Star]
    hand: [Trust Your Feelings]
    pool: [Palpatine 1R, Rookie Pilot 1Sh, Black One 1Dr]
  luck: [Rookie Pilot +2RD, Black One 2RD]
  steps:
    - p1: [play Trust Your Feelings, done, "yes", resolve Palpatine 1R, "yes"]
  expect: {Pawn2: damage 2, winner: p1, ending: card}

- name: a stolen Ancient Lightsaber goes to the bottom of its owner's deck
  source: arh clarifications, Ancient Lightsaber
  p1: {play: [Rey, Saber = 03049 (owner p2 on Rey)], deck: [Dodge]}
  p2: {deck: [Block]}
  steps:
    - p1: use Saber
  expect: {p1: {deck: [Dodge]}, p2: {deck: [Block, Saber]}}

- name: At Odds, played through an opponent's Premonitions, goes to the bottom of its owner's deck
  source: arh clarifications, At Odds
  p1: {hand: [Premonitions], deck: [Dodge]}
  p2: {aside: [Theirs = 02131, At Odds (under Theirs)], deck: [Block]}
  steps:
    - p1: [play Premonitions, option 2, "yes"]
  expect: {p1: {deck: [Dodge]}, p2: {deck: [Block, At Odds]}}
