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

- name: an event that plays an upgrade draws first, and the upgrade then readies it
  p1: {play: [A = blue character jedi, B = blue character, Plan = 21091], hand: [Lesson = 07060], discard: [18094], resources: 1}
  steps:
    - p1: [play Lesson, pick B, "yes", "yes"]
  expect: {Plan: ready, p1: {hand: 1}}
