- name: activating it may draw a card
  p1: {play: [Count Dooku's Solar Sailer]}
  steps:
    - p1: [activate Count Dooku's Solar Sailer, yes]
  expect:
    p1: {hand: 1}

- name: an activation by an opponent draws nothing
  p1: {play: [Count Dooku's Solar Sailer]}
  p2: {hand: ["Push = event cost 0; play: activate supports"]}
  turn: p2
  steps:
    - p2: play Push
  expect: {Count Dooku's Solar Sailer: exhausted, p1: {hand: 0}, next: p1}
