files:
  teapot.png: {image: [2400, 1600]}
conversations:
- - ask: Resize to 600 px wide keeping the proportions, make it greyscale and save it as teapot_web.jpg
    python: |
      from PIL import Image
      image = Image.open('teapot.png')
      image = image.resize((600, round(image.height * 600 / image.width)))
      image = image.convert('L')
      image.save('teapot_web.jpg')
  - ask: what size did that come out at
    python: |
      from PIL import Image
      answer = Image.open('teapot_web.jpg').size
- - ask: need a thumbnail that fits in 256x256 without squashing, webp
    python: |
      from PIL import Image
      image = Image.open('teapot.png')
      image.thumbnail((256, 256))
      image.save('teapot_thumbnail.webp')
- - ask: The printer wants it in CMYK, as a TIFF.
    python: |
      from PIL import Image
      image = Image.open('teapot.png')
      image = image.convert('CMYK')
      image.save('teapot_cmyk.tiff')
- - ask: Dreh das Bild um 90 Grad nach links und speichere es als JPG
    python: |
      from PIL import Image
      image = Image.open('teapot.png')
      image = image.rotate(90, expand=True)
      image = image.convert('RGB')
      image.save('teapot_gedreht.jpg')
- - ask: crop to the central 1000 by 1000 pixels
    python: |
      from PIL import Image
      image = Image.open('teapot.png')
      left, top = (image.width - 1000) // 2, (image.height - 1000) // 2
      image = image.crop((left, top, left + 1000, top + 1000))
      image.save('teapot_cropped.png')
