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
