- name: the upkeep adds a resource
  p1: {play: [Fate = 24010]}
  steps:
    - p1: pass
    - p2: pass
  expect: {Fate: resources 1}

- name: two resources blank two dice and give an action
  p1: {play: [Fate = 24010 (resources 4)]}
  p2: {pool: [3RD, 2MD]}
  steps:
    - p1: use Fate
    - offers: [number 0, number 1, number 2, number 3]
    - p1: number 2
  expect: {p2: {pool: ["-", "-"]}, Fate: in aside, next: p1 extra}

- name: with none it still gives the action
  p1: {play: [Fate = 24010]}
  steps:
    - p1: use Fate
  expect: {Fate: in aside, next: p1 extra}

- name: with nothing stored it still gives the action
  p1: {play: [Awaiting Fate]}
  steps:
    - p1: use Awaiting Fate
  expect: {next: p1 extra}

- name: no more than three of its resources count
  p1: {play: [It = 24010 (resources 5)]}
  p2: {pool: [1RD, 2RD, 3RD, 4RD]}
  steps:
    - p1: use It
    - lacks: [number 4]
    - p1: [number 3, pick 2RD]
  expect: {It: in aside, next: p1 extra}
