import { check, go, inMethod } from './check';

describe('gRPC', () =>
  check('rpc', [
    [
      'a.proto',
      '// service No {}\nservice Cart { rpc Add(A) returns (B); rpc Get(A) returns (B) {} }',
      'Cart define Add,Get',
    ],
    [
      'a.go',
      go(
        'pb.NewCartClient(conn)\npb.RegisterFeeServer(s, f)\nredis.NewClusterClient(options)\nh.RegisterHealthServer(s, h)',
        'google.golang.org/grpc',
      ),
      'Cart client',
      'Fee server',
    ],
    ['a.py', 'a_pb2_grpc.CartStub(channel)\na_pb2_grpc.add_FeeServicer_to_server(f, s)', 'Cart client', 'Fee server'],
    [
      'a.js',
      'new shop.Cart(at, grpc.credentials.createInsecure());\nserver.addService(shop.Fee.service, {});',
      'Cart client',
      'Fee server',
    ],
    [
      'A.java',
      inMethod('CartGrpc.newBlockingStub(c);') + 'class F extends FeeGrpc.FeeImplBase {}',
      'Cart client',
      'Fee server',
    ],
    [
      'A.cs',
      's.AddGrpcClient<Cart.CartClient>();\nnew Tax.TaxClient(c);\nclass F : Fee.FeeBase {}',
      'Cart client',
      'Tax client',
      'Fee server',
    ],
    [
      'a.rs',
      'use tonic; fn f() { CartClient::connect(a); b.add_service(FeeServer::new(f)); }',
      'Cart client',
      'Fee server',
    ],
    ['a.rb', `require 'grpc'\nShop::Cart::Stub.new(a)`, 'Cart client'],
  ]));
