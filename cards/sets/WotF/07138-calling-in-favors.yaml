- name: a lone character saves two
  p1: {play: [Calling in Favors], hand: [Big = event cost 3], resources: 3}
  steps:
    - p1: [play Big, yes]
  expect: {p1: {resources: 2}, Calling in Favors: exhausted}

- name: two characters save one
  p1: {play: [Calling in Favors, A = character, B = character], hand: [Big = event cost 3], resources: 3}
  steps:
    - p1: [play Big, yes]
  expect: {p1: {resources: 1}}

- name: cheap events and supports get nothing
  p1: {play: [Calling in Favors], hand: [Small = event cost 2, Tank = support cost 3], resources: 5}
  steps:
    - p1: play Small
    - p2: pass
    - p1: play Tank
  expect: {p1: {resources: 0}, Calling in Favors: ready}

- name: the reprint ignores defeated characters, and pays for what is otherwise too dear
  p1: {play: [A = character, It = 20301], defeated: [B = character], hand: ["E = event cost 3; play: draw 1"], resources: 1}
  steps:
    - p1: play E
  expect: {It: exhausted, E: in discard, p1: {resources: 0}}
