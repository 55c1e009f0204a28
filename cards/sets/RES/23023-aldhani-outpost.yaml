- name: it gathers damage and falls at six
  p1: {pool: [5RD, 1MD]}
  p2: {play: [Outpost = 23023]}
  steps:
    - p1: [resolve 5RD, pick Outpost]
    - expect: {Outpost: damage 5}
    - p2: pass
    - p1: [resolve 1MD, pick Outpost]
  expect: {Outpost: in discard}

- name: an effect can neither damage nor discard it
  p1: {play: ["Bomb = support; action: discard opponent.supports", "Gun = support; action: deal 1 to one of opponent.characters"]}
  p2: {play: [Outpost = 23023]}
  steps:
    - p1: use Gun
    - p2: pass
    - p1: use Bomb
  expect: {Outpost: in play damage 0, Pawn2: damage 1}

- name: it falls at once, in the middle of an effect
  p1: {hand: [Dejarik], pool: [5RD]}
  p2: {play: [Outpost = 23023], pool: [Outpost 1R]}
  steps:
    - p1: [play Dejarik, option 1, pick Outpost]
    - p2: option 1
  expect: {Outpost: in discard, p2: {resources: 0}}

- name: the Alliances limit on supports cannot discard it
  alliances: true
  p1: {play: [Outpost = 23023, 2x Car = support die 1R 1R 1R 1R 1R 1R], hand: [Van = support cost 0 die 1R 1R 1R 1R 1R 1R]}
  steps:
    - p1: play Van
    - lacks: [pick Outpost]

- name: an indirect die that is aimed at characters cannot hit it
  p1: {play: [Ahsoka = 24044], pool: [upgrade weapon 2ID]}
  p2: {play: [B = character, Outpost = 23023]}
  steps:
    - p1: [use Ahsoka, option 2]
    - offers: [pick Ahsoka, pick B]

- name: its controller's own melee die can bring it down
  p1: {play: [Outpost = 23023 (damage 4)], pool: [3MD, Outpost 1R]}
  steps:
    - p1: [resolve 3MD, pick Outpost]
  expect: {Outpost: in discard, p1: {pool: []}}
