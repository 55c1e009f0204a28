- name: the card is played for free
  p1: {hand: [It = 02093], resources: 2, deck: [S = support cost 5], play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, "yes"]
  expect:
    S: in play
    p1: {resources: 0}

- name: or sold
  p1: {hand: [It = 02093], resources: 2, deck: [S = support cost 5], play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, "no", "yes"]
  expect:
    S: in discard
    p1: {resources: 2}

- name: or kept
  p1: {hand: [It = 02093], resources: 2, deck: [S = support cost 5], play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, "no", "no"]
  expect:
    S: in hand
    p1: {resources: 0}

- name: an empty deck gives no resources
  p1: {hand: [Our Only Hope], deck: [], resources: 2}
  steps:
    - p1: play Our Only Hope
  expect: {p1: {resources: 0}, next: p2}

- name: a card that cannot be played can still be sold
  p1: {hand: [Our Only Hope], deck: ["A = upgrade; only blue"], resources: 2}
  steps:
    - p1: [play Our Only Hope, "yes"]
  expect: {A: in discard, p1: {resources: 2}}
