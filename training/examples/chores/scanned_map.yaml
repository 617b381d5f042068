files:
  old map.jpg: {image: [1200, 1800]}
conversations:
- - ask: it's sideways. turn it clockwise, halve the size, and give me a png
    python: |
      from PIL import Image
      image = Image.open('old map.jpg')
      image = image.rotate(-90, expand=True)
      image = image.resize((image.width // 2, image.height // 2))
      image.save('old_map_small.png')
  - ask: same again but in grey too
    python: |
      from PIL import Image
      image = Image.open('old map.jpg')
      image = image.rotate(-90, expand=True)
      image = image.resize((image.width // 2, image.height // 2))
      image = image.convert('L')
      image.save('old_map_small_grey.png')
- - ask: Please keep only the top half, and save it as north.pdf.
    python: |
      from PIL import Image
      image = Image.open('old map.jpg')
      image = image.crop((0, 0, image.width, image.height // 2))
      image.save('north.pdf')
- - ask: what are the dimensions and colour mode?
    python: |
      from PIL import Image
      image = Image.open('old map.jpg')
      answer = {'width': image.width, 'height': image.height, 'mode': image.mode}
  - ask: scale it to 900 tall and turn it upside down
    python: |
      from PIL import Image
      image = Image.open('old map.jpg')
      image = image.resize((round(image.width * 900 / image.height), 900))
      image = image.rotate(180)
      image.save('old_map_900.jpg')
