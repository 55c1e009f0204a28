- name: it unloads one at a time
  p1: {hand: [Freighter = 12154], resources: 1}
  p2: {claimed: true}
  steps:
    - p1: [play Freighter, activate Freighter, "yes"]
  expect: {Freighter: resources 2 exhausted, p1: {resources: 1}}

- name: an empty one can be activated but gives nothing
  p1: {play: [Merchant Freighter]}
  steps:
    - p1: activate Merchant Freighter
  expect: {Merchant Freighter: exhausted in play, p1: {resources: 0}, next: p2}
