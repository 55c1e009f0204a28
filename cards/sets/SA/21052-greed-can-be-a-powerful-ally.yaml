- name: it counts an opponent's gains, but not their income
  p1: {play: [Major = red character, Greed Can Be A Powerful Ally]}
  p2: {pool: [2R]}
  turn: p2
  steps:
    - p2: resolve 2R
    - p1: pass
    - p2: pass
  expect: {Greed Can Be A Powerful Ally: resources 2, round: 2}

- name: five tokens and four resources ready a blue character
  p1: {play: [Monk = blue character (exhausted), Major = red character (exhausted), Greed Can Be A Powerful Ally (resources 5)], resources: 4}
  steps:
    - p1: use Greed Can Be A Powerful Ally
  expect: {Monk: ready, p1: {aside: [Greed Can Be A Powerful Ally], resources: 0}}
