- name: a resource repeats the activation ability, and the plot is spent
  p1: {play: [Fateful Companions, "Medic = red character health 10; after self is activated: draw 1", "Clerk = red character health 10; after self is activated: draw 1"], resources: 2}
  steps:
    - p1: [activate Medic, ability Medic, "yes"]
    - expect: {Fateful Companions: exhausted, p1: {resources: 1, hand: 2}}
    - p2: pass
    - p1: [activate Clerk, ability Clerk]
  expect: {p1: {resources: 1, hand: 3}, next: p2}

- name: with both droids it is free
  p1: {play: [Fateful Companions, "R2-D2 = red character health 10; after self is activated: draw 1", C-3PO = red character]}
  steps:
    - p1: [activate R2-D2, ability R2-D2, "yes"]
  expect: {Fateful Companions: exhausted, p1: {hand: 2}}

- name: one droid across the table does not make it free
  p1: {play: [Fateful Companions, "R2-D2 = red character health 10; after self is activated: draw 1"]}
  p2: {play: [C-3PO = red character]}
  steps:
    - p1: [activate R2-D2, ability R2-D2]
  expect: {Fateful Companions: ready, p1: {hand: 1}, next: p2}

- name: it can be declined, and ignores opposing activations
  p1: {play: [Fateful Companions, "Medic = red character health 10; after self is activated: draw 1"], resources: 1}
  p2: {play: ["Clerk = red character health 10; after self is activated: draw 1"]}
  steps:
    - p1: [activate Medic, ability Medic, "no"]
    - p2: activate Clerk
  expect: {Fateful Companions: ready, p1: {hand: 1, resources: 1}, p2: {hand: 1}, next: p1}

- name: a keyword is not repeated
  p1: {play: [Fateful Companions, Wall = red character health 10; Guardian], resources: 1}
  p2: {pool: [1RD, 2RD]}
  steps:
    - p1: [activate Wall, ability Wall Guardian, pick 1RD, "yes"]
  expect: {Wall: damage 1, p2: {pool: [2RD]}, next: p2}

- name: with both droids the resource may still be the price
  p1: {play: [Fateful Companions, "R2-D2 = red character health 10; after self is activated: draw 1", C-3PO = red character], resources: 1}
  steps:
    - p1: [activate R2-D2, ability R2-D2, "yes", "yes"]
  expect: {Fateful Companions: exhausted, p1: {resources: 0, hand: 2}}

- name: or it may be kept
  p1: {play: [Fateful Companions, "R2-D2 = red character health 10; after self is activated: draw 1", C-3PO = red character], resources: 1}
  steps:
    - p1: [activate R2-D2, ability R2-D2, "yes", "no"]
  expect: {Fateful Companions: exhausted, p1: {resources: 1, hand: 2}}

- name: it repeats an ability that asks who activated
  p1: {play: [It = 11111, Luke = 01035], resources: 1}
  steps:
    - p1: [activate Luke, ability Luke, "yes"]
  expect: {p1: {resources: 0, hand: 2}}
