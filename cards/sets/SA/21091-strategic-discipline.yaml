- name: an event draws a card while the plot is ready
  p1: {play: [Strategic Discipline], hand: [2x Ploy = event cost 0]}
  steps:
    - p1: [play Ploy, yes]
    - p2: pass
    - p1: play Ploy
  expect:
    Strategic Discipline: exhausted
    p1: {hand: [Filler]}
    next: p2

- name: another card readies it
  p1: {play: [Strategic Discipline (exhausted)], hand: [Cart = support cost 0]}
  steps:
    - p1: [play Cart, yes]
  expect:
    Strategic Discipline: ready
