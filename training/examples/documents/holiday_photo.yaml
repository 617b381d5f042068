files:
  IMG_2041.jpg: {image: [1600, 1200]}
conversations:
- - ask: What's in this picture?
    say: I can't see what a picture shows. I can measure, resize, crop, rotate or convert it.
- - ask: make it 800 wide
    python: |
      from PIL import Image
      image = Image.open('IMG_2041.jpg')
      image.resize((800, round(image.height * 800 / image.width))).save('IMG_2041_800.jpg')
  - ask: now that one in black and white
    python: |
      from PIL import Image
      Image.open('IMG_2041_800.jpg').convert('L').save('IMG_2041_800_grey.jpg')
- - ask: Rotate it a quarter turn clockwise.
    python: |
      from PIL import Image
      Image.open('IMG_2041.jpg').rotate(-90, expand=True).save('IMG_2041_rotated.jpg')
- - ask: convert to png
    python: |
      from PIL import Image
      Image.open('IMG_2041.jpg').save('IMG_2041.png')
- - ask: How many megapixels is it?
    python: |
      from PIL import Image
      width, height = Image.open('IMG_2041.jpg').size
      answer = width * height / 1e6
- - ask: Crop a square out of the middle for my profile
    python: |
      from PIL import Image, ImageOps
      image = Image.open('IMG_2041.jpg')
      side = min(image.size)
      ImageOps.fit(image, (side, side)).save('IMG_2041_square.jpg')
- - ask: how many people are in the photo
    say: I can't recognise people or objects in a photo, so I can't count them.
- - ask: How big would it print at 300 dpi, in cm?
    python: |
      from PIL import Image
      width, height = Image.open('IMG_2041.jpg').size
      answer = {'width_cm': width / 300 * 2.54, 'height_cm': height / 300 * 2.54}
- - ask: it's too dark, brighten it by 30%
    python: |
      from PIL import Image, ImageEnhance
      ImageEnhance.Brightness(Image.open('IMG_2041.jpg')).enhance(1.3).save('IMG_2041_bright.jpg')
- - ask: file size in KB?
    python: |
      import os
      answer = os.path.getsize('IMG_2041.jpg') / 1024
- - ask: Compress it so it's lighter to email
    python: |
      from PIL import Image
      Image.open('IMG_2041.jpg').save('IMG_2041_small.jpg', quality=60, optimize=True)
