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

- name: a resource taken from you counts, and your own gains do not
  p1: {play: [It = 21052], pool: [2R]}
  p2: {hand: ["Rob = event cost 0; play: take 1 resources from opponent"]}
  steps:
    - p1: resolve 2R
    - p2: play Rob
  expect: {It: resources 1}

- name: in a free-for-all every opponent's gain counts
  p1: {play: [It = 21052, Tobias = 08036]}
  p2: {}
  p3: {}
  steps:
    - p1: use Tobias
  expect: {It: resources 2}
