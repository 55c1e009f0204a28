- name: it is spent to take two off an event
  p1: {play: [P = character, Hidden Agenda (on P)], hand: [A = event cost 3, B = event cost 0, C = event cost 4, D = support cost 1], resources: 1}
  steps:
    - p1: use Hidden Agenda
    - offers: [pick A, pick B]
    - p1: pick A
  expect:
    p1: {resources: 0, discard: [Hidden Agenda, A]}

- name: it is discarded even with no event to play
  p1: {play: [A = character, Hidden Agenda (on A)]}
  steps:
    - p1: use Hidden Agenda
  expect: {Hidden Agenda: in discard}

- name: with no event to play it is still discarded
  p1: {play: [A = character, It = 03144 (on A)]}
  steps:
    - p1: use It
  expect: {It: in discard}
