- name: only odd values store a resource
  p1: {play: [Morgan Elsbeth], pool: [1R, 2R, 3R]}
  steps:
    - p1: [resolve 1R, resolve 2R, resolve 3R]
  expect: {Morgan Elsbeth: resources 2}

- name: four stored resources bring a Thrawn die
  luck: [3MD]
  p1: {play: [Morgan Elsbeth (resources 5)]}
  steps:
    - p1: use Morgan Elsbeth
  expect: {Morgan Elsbeth: resources 1, p1: {pool: [Thrawn 3MD]}}

- name: three are too few
  p1: {play: [Morgan Elsbeth (resources 3)]}
  steps:
    - p1: use Morgan Elsbeth
  expect: {Morgan Elsbeth: resources 3, p1: {pool: []}}

- name: the set-up adds a colour
  setup: true
  p1: {play: [Morgan Elsbeth]}
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect: {Morgan Elsbeth: blue}

- name: the colour does not return from defeat
  source: part 3, In-play
  setup: true
  p1:
    play:
      - It = 24018
      - "Aide = character die 9R 9R 9R 9R 9R 9R; power action: defeat you.characters unique; action: put you.aside character into play"
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, use Aide]
    - p2: pass
    - p1: use Aide 2
  expect: {It: in play not blue}
