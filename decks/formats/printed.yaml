name: printed
title: Every set, at printed points
kinds: [infinite, 40/40]
