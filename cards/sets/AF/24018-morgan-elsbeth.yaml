- name: only odd values store a resource
  p1: {play: [Morgan Elsbeth], pool: [1R, 2R, 3R]}
  steps:
    - p1: [resolve 1R, resolve 2R, resolve 3R]
  expect: {Morgan Elsbeth: resources 2}

- name: four stored resources bring a Thrawn die
  luck: [3MD]
  p1: {play: [Morgan Elsbeth (resources 5)]}
  steps:
    - p1: use Morgan Elsbeth
  expect: {Morgan Elsbeth: resources 1, p1: {pool: [Thrawn 3MD]}}

- name: three are too few
  p1: {play: [Morgan Elsbeth (resources 3)]}
  steps:
    - p1: use Morgan Elsbeth
  expect: {Morgan Elsbeth: resources 3, p1: {pool: []}}

- name: the set-up adds a colour
  setup: true
  p1: {play: [Morgan Elsbeth]}
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect: {Morgan Elsbeth: blue}

- name: the colour does not return from defeat
  source: part 3, In-play
  setup: true
  p1:
    play:
      - It = 24018
      - "Aide = character die 9R 9R 9R 9R 9R 9R; power action: defeat you.characters unique; action: put you.aside character into play"
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, use Aide]
    - p2: pass
    - p1: use Aide 2
  expect: {It: in play not blue}

- name: the colour outlasts the loss of abilities
  setup: true
  p1: {play: [It = 24018]}
  p2: {deck: [Mind Extraction, 9x Filler]}
  luck: [1R]
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, pass]
    - p2: play Mind Extraction
  expect: {It: blue}

- name: a blank that is resolved with an odd value counts
  source: FAQ, Ataru Strike
  p1: {play: [Morgan Elsbeth, Advanced Training, Grunt = character trooper die 1RD 2RD 3RD 1Sh 1R -], pool: [Grunt -]}
  steps:
    - p1: resolve Grunt - as indirect
  expect: {Morgan Elsbeth: resources 1, Pawn2: damage 1}

- name: a blank that is given no value does not, though a modifier joins it
  p1: {play: [Morgan Elsbeth], hand: [Detonation], pool: ["-", +1RD], resources: 1}
  steps:
    - p1: [play Detonation, resolve - as indirect, pick +1RD]
  expect: {Morgan Elsbeth: resources 1, Pawn2: damage 1}

- name: a die that is resolved as a special has a value of 0
  source: Clarifications, C-3PO
  p1:
    play: [Morgan Elsbeth, "Trick = support; action: resolve one of you.pool as special", "Gun = support die 1RD 2RD 3RD 1Sh Sp -; special: gain 1 resource"]
    pool: [Gun 1RD]
  steps:
    - p1: use Trick
  expect: {Morgan Elsbeth: resources 0, p1: {resources: 1}}

- name: a blank that an event gives an odd value counts
  p1: {play: [Morgan Elsbeth], hand: [Anger = 23006], pool: [Morgan Elsbeth -]}
  steps:
    - p1: [play Anger, number 3, pick Pawn2]
  expect: {Morgan Elsbeth: resources 1, Pawn2: damage 3}

- name: an odd die and an even modifier store one resource
  p1: {play: [Morgan = 24018], pool: [1MD, +2MD]}
  steps:
    - p1: [resolve 1MD, pick +2MD, pick Pawn2]
  expect: {Morgan: resources 1, Pawn2: damage 3}

- name: a die that is rerolled in place of leaving counts for the side that was resolved
  p1: {play: [Morgan = 24018, "Tool = support; action: resolve one of you.pool rerolling it"], pool: [1R]}
  luck: ["-"]
  steps:
    - p1: use Tool
  expect: {Morgan: resources 1}
