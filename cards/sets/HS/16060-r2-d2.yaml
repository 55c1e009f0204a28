- name: the special stands for any other side
  p1: {play: [Bot = 16060], pool: [Bot Sp]}
  steps:
    - p1: [resolve Bot Sp, side 1R]
  expect: {p1: {resources: 1, pool: 0}}
