- name: no side is free
  p1: {play: [Hired Muscle], pool: [Hired Muscle 2Sh1]}
  steps:
    - lacks: [resolve Hired Muscle 2Sh1]
