- name: it draws a card
  p1: {play: [Leverage = 23113]}
  steps:
    - p1: use Leverage
  expect: {p1: {hand: 1}, Leverage: exhausted}

- name: it exhausts even with an empty deck
  p1: {play: [It = 23113], deck: []}
  steps:
    - p1: use It
  expect: {It: exhausted, p1: {hand: 0}}
