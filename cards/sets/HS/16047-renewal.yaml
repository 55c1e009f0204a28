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
