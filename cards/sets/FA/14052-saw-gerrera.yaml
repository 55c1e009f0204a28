- name: each elite die rolled hurts
  p1: {play: [It = 14052 (elite)]}
  steps:
    - p1: [activate It, ability It]
  expect: {It: damage 2}

- name: so does turning one
  p1: {play: [It = 14052 (elite)], pool: [It 3ID, 1F]}
  steps:
    - p1: [resolve 1F, pick It 3ID, side 3Dr]
  expect: {It: damage 1}

- name: one die is safe
  p1: {play: [It = 14052]}
  steps:
    - p1: [activate It]
  expect: {It: damage 0}
