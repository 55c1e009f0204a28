- name: its damage goes past shields
  p1: {play: [Hunter's Knife (on Pawn1)], pool: [Hunter's Knife 2MD]}
  p2: {play: [Foe = character (shields 2)]}
  steps:
    - p1: [resolve Hunter's Knife 2MD, pick Foe]
  expect: {Foe: damage 2 shields 2, next: p2}

- name: an action of yours follows
  p1: {play: [Hunter's Knife (on Pawn1), "Mine = support; action: gain 2 resources"], pool: [Hunter's Knife 1R]}
  p2: {play: ["Mill = support; action: draw 1"]}
  steps:
    - p1: [resolve Hunter's Knife 1R, yes]
  expect: {p1: {resources: 3}, next: p2}

- name: a power action is used up by it
  p1: {play: [Hunter's Knife (on Pawn1), "Mine = support; power action: gain 2 resources"], pool: [Hunter's Knife 1R]}
  steps:
    - p1: [resolve Hunter's Knife 1R, yes]
    - p2: pass
    - lacks: [use Mine]
  expect: {p1: {resources: 3}}

- name: a spent power action cannot be used again
  p1: {play: [Hunter's Knife (on Pawn1), "Mine = support; power action: gain 2 resources"], pool: [Hunter's Knife 1R]}
  steps:
    - p1: use Mine
    - p2: pass
    - p1: [resolve Hunter's Knife 1R, yes]
  expect: {p1: {resources: 3}, next: p2}
