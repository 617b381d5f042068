files:
  logo.png: {image: [512, 512]}
  banner.jpg: {image: [1500, 500]}
conversations:
- - ask: What are the banner's dimensions?
    say: The banner is 1500 pixels wide and 500 high.
- - ask: I need a 32x32 favicon from the logo
    python: |
      from PIL import Image
      Image.open('logo.png').save('favicon.ico', sizes=[(32, 32)])
- - ask: Put the logo in the top left corner of the banner, 120 px across
    python: |
      from PIL import Image
      banner = Image.open('banner.jpg')
      banner.paste(Image.open('logo.png').resize((120, 120)), (0, 0))
      banner.save('banner_with_logo.jpg')
- - ask: what font is used in the logo
    say: I can't see what the logo shows, so I can't identify its font.
- - ask: Average colour of the banner as a hex code
    python: |
      from PIL import Image
      red, green, blue = np.array(Image.open('banner.jpg').convert('RGB')).mean(axis=(0, 1)).round().astype(int)
      answer = f'#{red:02x}{green:02x}{blue:02x}'
- - ask: mirror the banner
    python: |
      from PIL import Image, ImageOps
      ImageOps.mirror(Image.open('banner.jpg')).save('banner_mirrored.jpg')
- - ask: Both as webp please
    python: |
      from PIL import Image
      Image.open('logo.png').save('logo.webp')
      Image.open('banner.jpg').save('banner.webp')
- - ask: Does the logo have any transparent pixels?
    python: |
      from PIL import Image
      answer = Image.open('logo.png').convert('RGBA').getchannel('A').getextrema()[0] < 255
- - ask: trim 100 pixels off the left and right of the banner
    python: |
      from PIL import Image
      image = Image.open('banner.jpg')
      image.crop((100, 0, image.width - 100, image.height)).save('banner_trimmed.jpg')
- - ask: Add a 20px white border round the logo
    python: |
      from PIL import Image, ImageOps
      ImageOps.expand(Image.open('logo.png').convert('RGBA'), 20, 'white').save('logo_border.png')
- - ask: which of the two looks more professional?
    say: I can't see what the images show, so I can't judge their looks. I can compare their sizes or colours.
