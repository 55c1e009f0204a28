# The errata of the arh reference.
# Others lie beside their cards' scripts, in cards/sets.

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

- name: Vibroknife has Ambush
  source: arh errata, Vibroknife
  p1: {hand: [Vibroknife], resources: 2}
  steps:
    - p1: play Vibroknife
  expect: {next: p1 extra}

- name: a modifier added to Vibroknife's die passes shields with it
  source: arh errata, Vibroknife; part 8, Unblockable damage
  p1: {play: [Hero = character, Vibroknife (on Hero)], pool: [Vibroknife 1MD, +2MD]}
  p2: {play: [Foe = character (shields 3)]}
  steps:
    - p1: [resolve Vibroknife 1MD, pick +2MD, pick Foe]
  expect: {Foe: "damage 3, shields 3"}

- name: Fast Hands goes only on a yellow character
  source: arh errata, Fast Hands
  p1: {play: [Finn = 01045, Han = 01046, Rey = 01038], hand: [Fast Hands]}
  steps:
    - p1: play Fast Hands
    - offers: [pick Finn, pick Han]

- name: Heat Of Battle turns a die to indirect damage too
  source: arh errata, Heat of Battle
  p1: {play: [Clone = 05038], hand: [Heat Of Battle], resources: 2, pool: [Clone 1R]}
  steps:
    - p1: [play Heat Of Battle, pick Clone 1R, side 2ID]
  expect: {p1: {pool: [Clone 2ID]}}

- name: Maul's Lightsaber is rolled in once a round
  source: arh errata, Maul's Lightsaber
  p1: {play: [Maul = 05002, Saber = 05008 (on Maul)], resources: 2}
  luck: [2MD]
  steps:
    - p1: use Saber
    - p2: pass
    - p1: [resolve Saber 2MD, pick Maul]
    - p2: pass
    - lacks: [use Saber]

- name: Force Storm grows only once before it is readied
  source: arh errata, Force Storm
  p1: {play: [Kylo = 01011, Storm = 09014 (on Kylo)], pool: [Storm Sp]}
  luck: [Sp, 2Sh]
  steps:
    - p1: [resolve Storm Sp, pick Pawn2]
    - p2: pass
    - p1: [resolve Storm Sp, pick Pawn2]
  expect: {Pawn2: damage 2, Storm: "exhausted, resources 1", p1: {pool: [Storm 2Sh]}}

- name: LAAT Gunship rolls a trooper's die, resolves it, and is rerolled
  source: arh errata, LAAT Gunship
  p1: {play: [Clone = 05038, LAAT Gunship], pool: [LAAT Gunship Sp]}
  luck: [Clone 1R, LAAT Gunship 2Sh]
  steps:
    - p1: resolve LAAT Gunship Sp
  expect: {p1: {resources: 1, pool: [LAAT Gunship 2Sh]}}

- name: Watto's die is safe from a blue event, and falls to a gray one
  source: arh errata, Watto
  p1: {play: [Sith = blue character, Pal = character], hand: [Isolation, Flank], resources: 3}
  p2: {play: [Watto], pool: [Watto 2Dr]}
  steps:
    - p1: play Isolation
    - expect: {p2: {pool: 1}}
    - p2: pass
    - p1: play Flank
  expect: {p2: {pool: []}}

- name: Theed Royal Palace trades a die for a resource, and without a neutral character that is all
  source: arh errata, Theed Palace
  p1: {play: [Rey], pool: [1MD], battlefield: Theed Royal Palace}
  steps:
    - p1: use Theed Royal Palace
  expect: {p1: {resources: 1, pool: []}, next: p2}

- name: with a neutral character Theed Royal Palace adds one action, once a round
  source: arh errata, Theed Palace
  p1: {play: [Jawa = 06004], pool: [1MD, 2RD], battlefield: Theed Royal Palace}
  steps:
    - p1: [use Theed Royal Palace, pick 1MD]
    - expect: {p1: {resources: 1, pool: [2RD]}, next: p1 extra}
    - lacks: [use Theed Royal Palace]
