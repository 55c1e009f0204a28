- name: a card lost from your deck pays
  p1: {play: [Renewal, "Mill = support; action: discard top 1 of you.deck"]}
  steps:
    - p1: [use Mill, "yes"]
  expect: {Renewal: exhausted, p1: {resources: 1}}

- name: the opponent's deck and your hand do not
  p1: {play: [Renewal, "Mill = support; action: discard opponent.deck + you.hand"], hand: [Filler]}
  steps:
    - p1: use Mill
  expect: {next: p2, p1: {resources: 0}}

- name: an opponent's mill of two cards pays once
  p1: {hand: ["Mill = event cost 0; play: discard top 2 of opponent.deck"]}
  p2: {play: [F = character, It = 16047]}
  steps:
    - p1: play Mill
    - p2: [ability It, yes]
  expect:
    p2: {resources: 1}
    next: p2
