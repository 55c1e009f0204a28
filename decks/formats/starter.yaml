name: starter
title: 20 cards, at printed points
deck_size: 20
