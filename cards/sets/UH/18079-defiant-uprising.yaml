- name: it follows a red character but not a yellow one
  p1: {play: [Major = red character, Crook = yellow character, Defiant Uprising]}
  steps:
    - p1: activate Crook
    - p2: pass
    - p1: [activate Major, "yes"]
  expect: {Defiant Uprising: exhausted}

- name: it ignores the opponent
  p1: {play: [Crook = yellow character, Defiant Uprising]}
  p2: {play: [Foe = red character]}
  turn: p2
  steps:
    - p2: activate Foe
  expect: {Defiant Uprising: ready, next: p1}

- name: it follows an opposing blue character that you activate
  p1: {play: [Defiant Uprising], hand: ["Shove = event; play: activate opponents.characters"]}
  p2: {play: [Foe = blue character]}
  steps:
    - p1: [play Shove, "yes"]
  expect: {Defiant Uprising: exhausted, p1: {pool: 1}}
