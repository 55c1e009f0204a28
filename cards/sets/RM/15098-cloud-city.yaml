- name: a pilot discards a free card and its owner may draw
  p1: {play: [A = character pilot], battlefield: It = 15098}
  p2: {hand: [Free = event, Dear = event cost 1]}
  steps:
    - p1: [use It]
    - p2: ["yes"]
  expect: {p2: {discard: [Free], hand: 2}}

- name: without a pilot you only look
  p1: {battlefield: It = 15098}
  p2: {hand: [Free = event]}
  steps:
    - p1: [use It]
  expect: {p1: {sees: [Free]}, p2: {hand: 1}, next: p2}

- name: with a pilot but no free card to discard, the opponent draws nothing
  p1: {battlefield: 15098, play: [A = character pilot]}
  p2: {hand: [Big = event cost 1]}
  steps:
    - p1: use Cloud City
  expect: {p1: {sees: [Big]}, p2: {hand: [Big]}, next: p2}

- name: a cost of X is counted for the card's holder
  p1: {battlefield: 15098, play: [A = character pilot]}
  p2: {play: [B = character, Old = 16023], hand: [Mouse = 16023]}
  steps:
    - p1: use Cloud City
  expect: {Mouse: in hand, next: p2}
