# The errata of the arh reference. A made-up card stands in for one that has no
# script yet, which the source then names.

- name: Award Ceremony draws for each exhausted character, and sets as many aside
  source: arh errata, Award Ceremony
  p1:
    play: [A = red character (exhausted), B = character (exhausted), C = character]
    hand: [Award Ceremony, Dodge]
    deck: [Block, Aim, Flank]
    resources: 1
  steps:
    - p1: [play Award Ceremony, pick Dodge, pick Block]
  expect: {p1: {hand: [Aim], aside: [Dodge, Block], deck: [Flank]}}

- name: Hyperspace Jump is set aside, and the new battlefield is neither claimed nor handed over
  source: arh errata, Hyperspace Jump; arh, ffg-launch and ffg-revised clarifications, Hyperspace Jump
  p1: {hand: [Hyperspace Jump], resources: 3, aside: [Command Center]}
  p2: {battlefield: Echo Base}
  steps:
    - p1: [play Hyperspace Jump, "yes"]
  expect:
    Hyperspace Jump: in aside
    Command Center: in play, controller p2
    Echo Base: in aside
    p1: {discard: []}
    p2: {discard: []}
    round: 2
    next: p2

- name: It's a Trap! turns two red dice at most, and gives no extra action
  source: arh errata, It's a Trap!
  p1: {hand: [It's a Trap!], resources: 1, pool: [A = red 2F, B = red 2Dc, C = red 2Dr, D = blue 2F]}
  p2: {pool: [2RD]}
  steps:
    - p1: play It's a Trap!
    - lacks: [pick D 2F]
    - p1: [pick A 2F, pick B 2Dc]
  expect: {p1: {pool: [A 1RD, B 1RD, C 2Dr, D 2F]}, next: p2}

- name: Strategic Planning cannot ready a support that has a mod
  source: arh errata, Strategic Planning
  p1:
    play: [Hero = character, AT-ST (exhausted), Custom Paint Job (on AT-ST), Outpost (exhausted), BB-8 (exhausted)]
    hand: [Strategic Planning]
    resources: 1
  steps:
    - p1: [play Strategic Planning, option 1]
    - offers: [pick Outpost, pick BB-8]

- name: Running Interference is set aside to bar the action just taken
  source: arh errata, Running Interference
  p1: {play: [Hero = character, Running Interference], pool: [1R]}
  p2: {play: [Rey], pool: [2RD]}
  steps:
    - p1: [resolve 1R, "yes"]
    - expect: {Running Interference: in aside}
    - offers: [pass, claim, activate Rey]

- name: a weapon is spared by discarding another upgrade in its place
  source: arh errata, Ammo Belt
  script: |
    card 99001 "Belt"
      upgrade
      cost 1
      before host.upgrades weapon would be discarded if by-effect:
        may:
          cancel
          discard self
  p1: {hand: [Disarm], pool: [3MD], resources: 1}
  p2:
    play:
      - Foe = character
      - Lightsaber (on Foe)
      - Belt (on Foe)
  steps:
    - p1: play Disarm
    - p2: "yes"
  expect: {Lightsaber: on Foe, Belt: in discard}

- name: a bonus for the last card played comes once a round
  source: arh errata, Outer Rim Smuggler
  script: |
    card 99001 "Runner"
      character
      health 8  points 8
      track emptied this round: any card is played by you if was-last
      after any card is played by you if was-last and times emptied == 1:
        gain 1 resource
  p1: {play: [Runner], hand: ["Cycle = event cost 0; play: draw 1"], deck: [Intimidate, Dodge]}
  steps:
    - p1: play Cycle
    - p2: pass
    - p1: [play Intimidate, pick Pawn2]
  expect: {p1: {resources: 1}}

- name: an event that counts its other copies in the discard pile leaves itself out
  source: arh errata, Long Con
  script: |
    card 99001 "Con"
      event
      cost 0
      play:
        gain (count you.discard titled self) resources
  p1: {hand: [Con], discard: [Old = Con]}
  steps:
    - p1: play Con
  expect: {p1: {resources: 1}}

- name: a special that must exhaust its upgrade to grow deals the same damage a second time
  source: arh errata, Force Storm
  script: |
    card 99001 "Storm"
      upgrade
      cost 4  die Sp Sp 1R 1R - -
      special:
        do:
          pay exhaust self
          place 1 resource on self
        deal self.resources to opponent.characters
        keep die
        reroll die
  p1: {play: [Sith = character, Storm (on Sith)], pool: [Storm Sp]}
  luck: [Sp, 1R]
  steps:
    - p1: resolve Storm Sp
    - p2: pass
    - p1: resolve Storm Sp
  expect: {Pawn2: damage 2, Storm: "exhausted, resources 1", p1: {pool: [Storm 1R]}}

- name: early characters have the subtypes given to them later, part 1
  source: arh errata, Character subtypes
  p1:
    play: [Ackbar = 01027, Bala-Tik = 01019, Phasma = 01001, Dooku = 01009, Vader = 01010, Finn = 01045, Stormtrooper = 01002]
  p2:
    play: [Grievous = 01003, Veers = 01004, Han = 01046, Gunman = 01047, Jabba = 01020, Jango = 01021]
  steps:
    - p1: pass
  expect:
    Ackbar: leader
    Bala-Tik: leader, scoundrel
    Phasma: leader, trooper
    Dooku: sith
    Vader: sith
    Finn: scoundrel
    Stormtrooper: trooper
    Grievous: leader
    Veers: leader
    Han: scoundrel
    Gunman: scoundrel
    Jabba: leader, scoundrel
    Jango: bounty-hunter

- name: early characters have the subtypes given to them later, part 2
  source: arh errata, Character subtypes
  p1:
    play: [Disciple = 01011, Leia = 01028, Luke = 01035, Magna = 03003, Sister = 01012, Pupil = 01036]
  p2:
    play: [Tormented = 04001, Padme = 01048, Poe = 01029, Qui-Gon = 01037, Rebel = 01030, Prodigy = 01038, Tusken = 01022]
  steps:
    - p1: pass
  expect:
    Disciple: apprentice
    Tormented: apprentice
    Leia: leader
    Luke: jedi
    Magna: droid, guard
    Sister: witch
    Pupil: apprentice
    Padme: leader
    Poe: pilot
    Qui-Gon: jedi
    Rebel: trooper
    Prodigy: scavenger
    Tusken: scavenger

- name: a modifier added to an unblockable die is unblockable too
  source: arh errata, Vibroknife; part 8, Unblockable damage
  p1: {pool: [1MD, +2MD], hand: ["Stab = event cost 0; play: resolve any of you.pool unblockable"]}
  p2: {play: [Foe = character (shields 3)]}
  steps:
    - p1: [play Stab, resolve 1MD, pick +2MD, pick Foe]
  expect: {Foe: "damage 3, shields 3"}

- name: a support played by an ability can have its die rolled by that ability
  source: arh errata, Wat Tambor
  script: |
    card 99001 "Wat"
      character
      health 10 points 10
      power action:
        built = play one of you.hand red support at once
        then roll built.dice
  p1:
    play: [Wat]
    hand: [Outpost]
    resources: 2
  steps:
    - p1: use Wat
  expect: {Outpost: "in play, ready", p1: {pool: 1, resources: 0}}

- name: dice guarded against opponents' blue events still fall to a gray one
  source: arh errata, Watto
  p1: {play: [Sith = blue character], hand: [Isolation, Dodge], resources: 3}
  p2:
    play: ["Dealer = character health 10 die 1RD 1R 1R 2R 1F -; ongoing: self.dice cannot be removed if actor in opponents and source blue event"]
    pool: [Dealer 1RD]
  steps:
    - p1: play Isolation
    - expect: {p2: {pool: 1}}
    - p2: pass
    - p1: play Dodge
  expect: {p2: {pool: []}}

- name: a failed spot in one sentence leaves the sentence before it standing
  source: arh errata, Theed Palace
  script: |
    card 99001 "Palace"
      gray battlefield
      power action:
        pay remove one of you.pool
        gain 1 resource
        spot neutral character
        gain 1 action
  p1:
    play: [Rey]
    pool: [1MD]
    battlefield: Palace
  steps:
    - p1: use Palace
  expect: {p1: {resources: 1, pool: []}, next: p2}
