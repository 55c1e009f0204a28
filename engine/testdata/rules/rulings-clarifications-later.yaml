# What the arh reference clarifies about the cards of the sets after Awakenings.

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

- name: a die that an event resolves is no action for Running Interference
  source: arh clarifications, Running Interference
  p1: {play: [Hero = character, Running Interference], pool: [1R], hand: [Natural Talent], resources: 1}
  p2: {pool: [2RD], hand: [Take Cover]}
  steps:
    - p1: [play Natural Talent, "yes"]
    - has: [resolve 2RD]
    - lacks: [play Take Cover]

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

- name: Plo Koon has an ability once for each character that lends it
  source: arh clarifications, Plo Koon
  script: |
    card 99001 "Earner"
      character
      health 7  points 7
      after self is activated: gain 1 resource
  p1: {play: [Plo = 07057, A = Earner, B = Earner]}
  steps:
    - p1: activate Plo
  expect: {p1: {resources: 2}}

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
