- name: it draws a card
  p1: {play: [Leverage = 23113]}
  steps:
    - p1: use Leverage
  expect: {p1: {hand: 1}, Leverage: exhausted}
