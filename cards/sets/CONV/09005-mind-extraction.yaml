- name: the host loses keywords, actions, triggers and ongoing abilities
  p1: {hand: [Mind Extraction], resources: 2, pool: [2RD]}
  p2:
    play:
      - "Foe = character jedi health 10 die 1R 1R 1R 1R 1R 1R; Guardian; action: gain 1 resource; after self is activated: gain 1 resource; ongoing: self gets +2 health"
  steps:
    - p1: play Mind Extraction
    - lacks: [use Foe]
    - p2: activate Foe
  expect:
    Foe: jedi not Guardian health 10
    p2: {resources: 0}
    next: p1

- name: its special still works, and so do its upgrades
  p1: {play: [Mind Extraction (on Foe)]}
  p2:
    play: ["Foe = character health 10 die Sp Sp Sp Sp Sp Sp; special: gain 1 resource", "Vest = upgrade cost 1; ongoing: host gets +2 health (on Foe)"]
    pool: [Foe Sp]
  turn: p2
  steps:
    - p2: resolve Foe Sp
  expect:
    p2: {resources: 1}
    Foe: health 12

- name: a keyword given by another card is lost too
  source: part 7, Keywords
  p1: {play: [Mind Extraction (on Foe)]}
  p2: {play: [Foe = character, "Badge = upgrade cost 1; ongoing: host gains Guardian (on Foe)"]}
  steps:
    - has: [pass]
  expect:
    Foe: not Guardian

- name: only the host's controller can exhaust it to be rid of this
  p1: {play: [Mind Extraction (on Foe)], pool: [1R]}
  p2: {play: [Foe = character health 10; Guardian]}
  steps:
    - lacks: [use Mind Extraction]
    - p1: resolve 1R
    - p2: use Mind Extraction
  expect:
    Foe: exhausted Guardian
    p1: {discard: [Mind Extraction]}
    p2: {pool: []}

- name: an exhausted host cannot pay
  turn: p2
  p1: {play: [Mind Extraction (on Foe)]}
  p2: {play: [Foe = character (exhausted)]}
  steps:
    - lacks: [use Mind Extraction]

- name: keywords go and the special stays
  p1: {play: [Mind Extraction (on A)], pool: [2RD]}
  p2: {play: ["A = character die Sp 1R 1R 1R 1R -; Guardian; special: gain 3 resources"]}
  turn: p2
  luck: [A Sp]
  steps:
    - p2: activate A
    - lacks: [use Mind Extraction]
    - p1: pass
    - lacks: [use Mind Extraction]
    - p2: resolve A Sp
  expect: {p2: {resources: 3}}

- name: a host's power action is lost
  turn: p2
  p1: {play: [A = character, It = 09005 (on Foe)]}
  p2: {play: [Foe = 07004, B = character]}
  steps:
    - lacks: [use Foe]
